//! The features that cells lend, and the spans that add them up, forwards and backwards.

use super::{
    cells::Cells,
    model::Model,
    rows::{add_scaled, relu},
    samples::Sample,
};
use noughts_engine::training::{
    grid::{LINES, PLACES, Place, REACH, around, around_mut},
    layout::{LENT, LENT_BIASES, MOST_LENT, Row, SPAN_POOLING},
    windows::{Content, content_of},
};
use std::{array, mem};

pub type Lent = [f32; LENT];
const NOTHING: Lent = [0.0; LENT];

/// Returns the part of a row that is about the lent features.
pub fn lent_part(row: &Row) -> &Lent {
    row.last_chunk().expect("a row is wider")
}

pub fn lent_part_mut(row: &mut Row) -> &mut Lent {
    row.last_chunk_mut().expect("a row is wider")
}

/// For each place, this holds what it lends, and the gradient for that.
#[derive(Default)]
pub struct Spans {
    pub lent: Vec<Lent>,
    pub gradients: Vec<Lent>,
}

impl Spans {
    /// Takes in a sample.
    pub fn lend(&mut self, sample: &Sample, cells: &Cells, model: &Model) {
        let biases = model.block[LENT_BIASES].as_chunks::<LENT>().0;
        let lend = |features: &Lent, content: usize| -> Lent {
            array::from_fn(|at| (features[at] + biases[content][at]).clamp(-MOST_LENT, MOST_LENT))
        };
        self.lent.clear();
        self.lent.resize(PLACES, lend(&NOTHING, Content::Border as usize));
        self.gradients.resize(PLACES, NOTHING);
        for (index, cell) in sample.cells.iter().enumerate() {
            self.lent[cell.place()] =
                lend(lent_part(&cells.features(index)), content_of(cell.kinds[0]).into());
        }
    }

    /// Returns the features of the spans through a place.
    pub fn features(&self, place: Place) -> Lent {
        let (lent, mut total) = (around(&self.lent, place), NOTHING);
        for_each_span(|span| {
            let signal = signal(lent, span);
            add_scaled(
                &mut total,
                &array::from_fn(|at| signal[at] * signal[at] / 2.0),
                SPAN_POOLING,
            );
        });
        total
    }

    /// Passes a gradient for those features on to the places that lend to them.
    pub fn backpropagate(&mut self, place: Place, features_gradient: &Lent) {
        let (lent, gradients) = (around(&self.lent, place), around_mut(&mut self.gradients, place));
        for_each_span(|span| {
            let signal = signal(lent, span);
            let gradient = array::from_fn(|at| signal[at] * features_gradient[at]);
            span.iter()
                .for_each(|&place| add_scaled(&mut gradients[place], &gradient, SPAN_POOLING));
        });
    }

    /// Takes out the gradient for a place's features, and adds it to that of its content's bias.
    #[inline]
    pub fn take_gradient(&mut self, place: Place, content: usize, gradient: &mut Model) -> Lent {
        let (lent, own) = (&self.lent[place], mem::take(&mut self.gradients[place]));
        let own = array::from_fn(|at| if lent[at].abs() < MOST_LENT { own[at] } else { 0.0 });
        add_scaled(&mut gradient.block[LENT_BIASES].as_chunks_mut().0[content], &own, 1.0);
        own
    }

    /// Once the cells have taken their gradients, all that are left belong to the border.
    pub fn finish_border(&mut self, gradient: &mut Model) {
        let mut border = NOTHING;
        self.gradients.iter_mut().for_each(|own| add_scaled(&mut border, &mem::take(own), 1.0));
        // The first place is in the border, so it can stand for all of it.
        self.gradients[0] = border;
        self.take_gradient(0, Content::Border as usize, gradient);
    }
}

#[inline(always)]
fn for_each_span(mut visit: impl FnMut(&[usize])) {
    LINES.iter().for_each(|line| line.windows(REACH + 1).for_each(&mut visit));
}

/// Returns what is positive in the sum of a span's places.
#[inline(always)]
fn signal(lent: &[Lent], span: &[usize]) -> Lent {
    let mut sum = NOTHING;
    span.iter().for_each(|&place| add_scaled(&mut sum, &lent[place], 1.0));
    relu(sum)
}
