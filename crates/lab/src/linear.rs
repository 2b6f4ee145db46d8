//! The linear algebra that the regressions share.

/// Solves equations whose last column is the right-hand side, by Gauss–Jordan elimination.
/// A Hessian is positive definite, so it needs no pivoting.
pub fn solve(mut system: Vec<Vec<f64>>) -> Vec<f64> {
    for index in 0..system.len() {
        let pivot: Vec<f64> =
            system[index].iter().map(|value| value / system[index][index]).collect();
        for row in &mut system {
            let factor = -row[index];
            add_scaled(row, &pivot, factor);
        }
        system[index] = pivot;
    }
    system.iter().map(|row| row[system.len()]).collect()
}

pub fn add_scaled(sums: &mut [f64], terms: &[f64], factor: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}
