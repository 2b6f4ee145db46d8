//! A builder for Leptos views, one pointer wide.
//!
//! Each distinct `view!` is a type of its own, with its own code to build, update and drop it. Every
//! `Node` ends as the same type, which keeps the download within its budget.

use leptos::{
    attr::{
        any_attribute::{AnyAttribute, IntoAnyAttribute},
        custom::custom_attribute,
    },
    ev,
    html::custom,
    prelude::*,
    tachys::html::{property::prop, style::style},
};
use wasm_bindgen::JsValue;
use web_sys::Event;

/// A value that is read again whenever the signals behind it change.
pub type Live<T> = Box<dyn Fn() -> T + Send + Sync>;

pub fn live<T>(read: impl Fn() -> T + Send + Sync + 'static) -> Live<T> {
    Box::new(read)
}

/// Runs `task` after each redraw that follows a change in the signals it reads.
pub fn effect(task: Box<dyn Fn()>) {
    Effect::new(task);
}

pub struct Node(Box<Parts>);

struct Parts {
    /// With no tag, the node wraps one finished view, and takes no children or attributes.
    tag: Option<&'static str>,
    attributes: Vec<AnyAttribute>,
    children: Vec<AnyView>,
}

/// An element, from its tag and any classes: `"p"` or `"div.ruler rows"`.
pub fn element(selector: &'static str) -> Node {
    let (tag, class) = selector.split_once('.').unwrap_or((selector, ""));
    let node =
        Node(Box::new(Parts { tag: Some(tag), attributes: Vec::new(), children: Vec::new() }));
    if class.is_empty() { node } else { node.set("class", class) }
}

/// An element that holds these words. They are never read as markup.
pub fn fixed(selector: &'static str, words: &str) -> Node {
    let words = words.to_owned();
    text(selector, live(move || words.clone()))
}

pub fn text(selector: &'static str, words: Live<String>) -> Node {
    let mut node = element(selector);
    node.0.children.push(words.into_any());
    node
}

/// Nodes that are built again whenever the signals that `build` reads change.
pub fn dynamic(build: Live<Vec<Node>>) -> Node {
    Node::from(live(move || build().into_iter().map(Node::view).collect::<Vec<_>>()).into_any())
}

/// One SVG path, stretched over its box.
pub fn drawing(class: &'static str, canvas: &str, path: &str) -> Node {
    let picture = view! {
        <svg class=class viewBox=canvas.to_owned() preserveAspectRatio="none" aria-hidden="true">
            <path d=path.to_owned() pathLength="1" />
        </svg>
    };
    picture.into_any().into()
}

impl From<AnyView> for Node {
    fn from(view: AnyView) -> Self {
        Self(Box::new(Parts { tag: None, attributes: Vec::new(), children: vec![view] }))
    }
}

impl Node {
    pub fn child(mut self, child: Self) -> Self {
        self.0.children.push(child.view());
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    pub fn set(self, name: &'static str, value: &str) -> Self {
        let value = value.to_owned();
        self.bind(name, live(move || Some(value.clone())))
    }

    /// An attribute that follows the signals, and is absent while `None`.
    pub fn bind(self, name: &'static str, value: Live<Option<String>>) -> Self {
        self.with(custom_attribute(name, value).into_any_attr())
    }

    /// For `value` and `checked`, whose attributes give only the starting state.
    pub fn bind_property(self, name: &'static str, value: Live<JsValue>) -> Self {
        self.with(prop(name, value).into_any_attr())
    }

    /// A CSS custom property. The content security policy allows no `style` attribute.
    pub fn variable(self, name: &'static str, value: usize) -> Self {
        self.with(style((name, value.to_string())).into_any_attr())
    }

    pub fn on(self, name: &'static str, handler: Box<dyn Fn(Event)>) -> Self {
        self.with(ev::on(ev::Custom::new(name), handler).into_any_attr())
    }

    pub fn view(self) -> AnyView {
        let Parts { tag, attributes, mut children } = *self.0;
        match tag {
            Some(tag) => custom(tag).child(children).add_any_attr(attributes).into_any(),
            None => children.swap_remove(0),
        }
    }

    fn with(mut self, attribute: AnyAttribute) -> Self {
        self.0.attributes.push(attribute);
        self
    }
}
