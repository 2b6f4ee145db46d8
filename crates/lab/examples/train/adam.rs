//! Adam, which is Kingma and Ba's optimiser, with Loshchilov and Hutter's decay.

use noughts_engine::training::layout::{ROWS, Row, WIDTH};

const WARM_UP_STEPS: f32 = 200.0;

/// How one row learns.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The schedule climbs to this learning rate, and then falls to nothing.
    pub rate: f32,
    /// This pulls the weights towards zero.
    pub decay: f32,
}

pub struct Adam {
    /// Running means of each weight's gradient, and of its square.
    means: Vec<Row>,
    squares: Vec<Row>,
    paces: Vec<Pace>,
    taken: f32,
    steps: f32,
}

impl Adam {
    pub fn new(steps: usize, paces: Vec<Pace>) -> Self {
        let zeros = vec![[0.0; WIDTH]; ROWS];
        Self { means: zeros.clone(), squares: zeros, paces, taken: 0.0, steps: steps as f32 }
    }

    pub fn step(&mut self, weights: &mut [Row], gradient: &[Row]) {
        /// This keeps an unused weight's means from shrinking into subnormal numbers, which are
        /// slow.
        const TINY: f32 = 1e-20;
        const EPSILON: f32 = 0.05;
        self.taken += 1.0;
        let schedule = (self.taken / WARM_UP_STEPS).min(1.0) * (1.0 - self.taken / self.steps);
        for (row, (weights, gradients)) in weights.iter_mut().zip(gradient).enumerate() {
            let (means, squares) = (&mut self.means[row], &mut self.squares[row]);
            let Pace { rate, decay } = self.paces[row];
            for at in 0..WIDTH {
                means[at] += 0.1 * (gradients[at] - means[at]) + TINY;
                squares[at] += 0.005 * (gradients[at] * gradients[at] - squares[at]) + TINY;
                let step = means[at] / (squares[at].sqrt() + EPSILON) + decay * weights[at];
                weights[at] -= schedule * rate * step;
            }
        }
    }
}
