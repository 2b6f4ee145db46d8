import axe from "axe-core";

/** Runs in the page, and loads axe there. The page's policy would refuse a script tag. */
export const loadAxe = new Function(`if (!window.axe) { ${axe.source}\n }`);
