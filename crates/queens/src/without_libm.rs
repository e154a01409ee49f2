//! The two functions that the progress bar and the input generators would take from the system's
//! maths library. With them here it is never loaded, which shortens start-up by a sixth.

// SAFETY: this has the signature and the meaning of C's `pow`.
#[unsafe(no_mangle)]
extern "C" fn pow(base: f64, exponent: f64) -> f64 {
    libm::pow(base, exponent)
}

// SAFETY: this has the signature and the meaning of C's `exp2`.
#[unsafe(no_mangle)]
extern "C" fn exp2(exponent: f64) -> f64 {
    libm::exp2(exponent)
}
