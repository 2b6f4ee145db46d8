//! A position as an SVG file, with coordinates and move numbers.

use noughts_rules::{ByPlayer, Game, Outcome, Player, Point, Ruleset};

const CELL: usize = 48;
const HALF: usize = CELL / 2;
/// Room for the coordinates.
const MARGIN: usize = 32;
/// Small boards are shown larger than they are drawn, to be about this wide.
const LEAST_WIDTH: usize = 480;

const PAPER: &str = "#fffdf7";
const WOOD: &str = "#e8c587";
const WOOD_INK: &str = "#46300c";
const GRID: &str = "#cfc5ae";
const INK: &str = "#5c554a";
const HIGHLIGHT: &str = "#d8381c";
const MARKS: ByPlayer<&str> = ByPlayer { x: "#cf3a22", o: "#0e6ca6" };
const BANDS: ByPlayer<&str> = ByPlayer { x: "#fbd5cb", o: "#c6e2f5" };
const STONES: ByPlayer<&str> = ByPlayer { x: "#1b1b1e", o: "#fff" };

/// The position at the cursor, as noughts and crosses or as `stones` on intersections.
pub fn picture(game: &Game, stones: bool) -> String {
    let (ruleset, position) = (game.ruleset(), game.position());
    let stones = stones && position.small_boards().is_empty();
    let (width, height) =
        (ruleset.width() * CELL + 2 * MARGIN, ruleset.height() * CELL + 2 * MARGIN);
    let scale = LEAST_WIDTH.div_ceil(width.max(height));
    let mut canvas = Canvas { ruleset, stones, svg: String::new() };
    canvas.add(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" text-anchor="middle" stroke-linecap="round">"#,
        width * scale,
        height * scale,
    ));
    canvas.add(format!("<title>{}</title>", game.to_string().replace('&', "&amp;")));
    let ground = if stones { WOOD } else { PAPER };
    canvas.add(format!(r#"<rect width="{width}" height="{height}" rx="14" fill="{ground}"/>"#));
    canvas.won_boards(game);
    if stones {
        canvas.intersections();
    } else {
        canvas.squares(!position.small_boards().is_empty());
    }
    canvas.coordinates();
    canvas.bands(game);
    for point in ruleset.points() {
        if let Some(side) = position.mark(point) {
            // Where marks vanish, a cell can be played more than once.
            let number = game.moves().iter().rposition(|&at| at == point).map(|index| index + 1);
            canvas.mark(point, side, number, number == Some(game.moves().len()));
        }
    }
    canvas.svg + "</svg>\n"
}

type Spot = (usize, usize);

struct Canvas {
    ruleset: Ruleset,
    stones: bool,
    svg: String,
}

impl Canvas {
    fn add(&mut self, element: String) {
        self.svg += &element;
        self.svg.push('\n');
    }

    fn centre(&self, point: Point) -> Spot {
        let from_top = self.ruleset.height() - 1 - usize::from(point.row());
        (MARGIN + usize::from(point.column()) * CELL + HALF, MARGIN + from_top * CELL + HALF)
    }

    /// The right and bottom edges of the cells.
    fn far_corner(&self) -> Spot {
        (MARGIN + self.ruleset.width() * CELL, MARGIN + self.ruleset.height() * CELL)
    }

    fn line(&mut self, (x1, y1): Spot, (x2, y2): Spot, colour: &str, width: usize) {
        self.add(format!(
            r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{colour}" stroke-width="{width}"/>"#
        ));
    }

    fn circle(&mut self, (x, y): Spot, radius: usize, fill: &str, stroke: &str, width: usize) {
        self.add(format!(
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>"#
        ));
    }

    /// Centred on the spot. Not every viewer knows `dominant-baseline`.
    fn text(&mut self, (x, y): Spot, size: usize, colour: &str, text: &str) {
        let y = y + size * 3 / 8;
        self.add(format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{text}</text>"#
        ));
    }

    fn won_boards(&mut self, game: &Game) {
        for board in game.position().small_boards() {
            if let Some(Outcome::Won(side)) = board.outcome {
                let ((x, y), size) = (self.centre(board.centre), 3 * CELL);
                let (x, y, fill) = (x - size / 2, y - size / 2, BANDS[side]);
                self.add(format!(
                    r#"<rect x="{x}" y="{y}" width="{size}" height="{size}" fill="{fill}" opacity=".5"/>"#
                ));
            }
        }
    }

    fn squares(&mut self, in_threes: bool) {
        let (right, bottom) = self.far_corner();
        for heavy in [false, true] {
            let (colour, width) = if heavy { (INK, 3) } else { (GRID, 1) };
            let lines =
                |count| (0..=count).filter(move |line| heavy == (in_threes && line % 3 == 0));
            for x in lines(self.ruleset.width()).map(|line| MARGIN + line * CELL) {
                self.line((x, MARGIN), (x, bottom), colour, width);
            }
            for y in lines(self.ruleset.height()).map(|line| MARGIN + line * CELL) {
                self.line((MARGIN, y), (right, y), colour, width);
            }
        }
    }

    fn intersections(&mut self) {
        /// Star points lie this many lines in from the edge, on boards with room for them.
        const STAR: usize = 3;
        let (first, (right, bottom)) = (MARGIN + HALF, self.far_corner());
        for x in (first..right).step_by(CELL) {
            self.line((x, first), (x, bottom - HALF), WOOD_INK, 1);
        }
        for y in (first..bottom).step_by(CELL) {
            self.line((first, y), (right - HALF, y), WOOD_INK, 1);
        }
        let (width, height) = (self.ruleset.width(), self.ruleset.height());
        for point in self.ruleset.points().filter(|_| width.min(height) > 3 * STAR) {
            let (column, row) = (usize::from(point.column()), usize::from(point.row()));
            let is_corner =
                column.min(width - 1 - column) == STAR && row.min(height - 1 - row) == STAR;
            if is_corner || (2 * column + 1 == width && 2 * row + 1 == height) {
                self.circle(self.centre(point), 4, WOOD_INK, "none", 0);
            }
        }
    }

    fn coordinates(&mut self) {
        let (colour, (_, bottom)) = (if self.stones { WOOD_INK } else { INK }, self.far_corner());
        for point in self.ruleset.points() {
            let (x, y) = self.centre(point);
            if point.row() == 0 {
                self.text((x, bottom + MARGIN / 2 - 2), 15, colour, &point.letter().to_string());
            }
            if point.column() == 0 {
                self.text((MARGIN / 2, y), 15, colour, &(point.row() + 1).to_string());
            }
        }
    }

    fn bands(&mut self, game: &Game) {
        // The last mover made the line, whether it wins or loses.
        let owner = game.position().to_play().other();
        let (colour, width) =
            if self.stones { (HIGHLIGHT, CELL + 2) } else { (BANDS[owner], CELL - 8) };
        for (from, to) in game.bands().into_iter().map(|band| band.ends()) {
            self.line(self.centre(from), self.centre(to), colour, width);
        }
    }

    fn mark(&mut self, point: Point, side: Player, number: Option<usize>, is_last: bool) {
        const ARM: usize = 10;
        let (x, y) = self.centre(point);
        match side {
            _ if self.stones => self.circle((x, y), HALF - 2, STONES[side], STONES.x, 1),
            Player::X => {
                self.line((x - ARM, y - ARM), (x + ARM, y + ARM), MARKS.x, 5);
                self.line((x - ARM, y + ARM), (x + ARM, y - ARM), MARKS.x, 5);
            }
            Player::O => self.circle((x, y), ARM + 1, "none", MARKS.o, 5),
        }
        let Some(number) = number.map(|number| number.to_string()) else { return };
        if self.stones {
            self.text((x, y), 19, STONES[side.other()], &number);
            if is_last {
                self.circle((x, y), HALF - 5, "none", HIGHLIGHT, 2);
            }
        } else {
            self.text((x, y + HALF - 5), 9, if is_last { MARKS[side] } else { INK }, &number);
        }
    }
}
