//! The choice between the vector code and its portable twin, made at run time.

/// Which instructions the fast paths use. Either choice gives the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vectors {
    // Private, and set only by `detect`: every `unsafe` call into vector code rests on that.
    avx2: bool,
}

impl Vectors {
    /// Plain Rust, for any processor.
    pub const PORTABLE: Self = Self { avx2: false };

    /// The best that this processor has.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        let avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        #[cfg(not(target_arch = "x86_64"))]
        let avx2 = false;
        Self { avx2 }
    }

    /// Whether the processor has AVX2, BMI1, BMI2, LZCNT and POPCNT, and they are to be used.
    pub const fn avx2(self) -> bool {
        self.avx2
    }

    /// Runs plain Rust, compiled a second time for these instructions. That reaches only what is
    /// inlined into `work`, itself included.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        match self.avx2 {
            #[cfg(target_arch = "x86_64")]
            #[allow(unsafe_code)]
            // SAFETY: `detect` found the instructions that the function is compiled with.
            true => unsafe { with_avx2(work) },
            _ => work(),
        }
    }
}

/// Loads and stores, the only vector operations that are not safe by themselves.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
#[expect(clippy::missing_safety_doc, reason = "they need only AVX2, as their attribute says")]
pub mod avx2 {
    use std::arch::x86_64::*;

    /// Integers: they have no padding, and any bits make one.
    pub trait Lane: Copy {}
    impl Lane for u8 {}
    impl Lane for i8 {}
    impl Lane for u16 {}
    impl Lane for u32 {}

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn load<T: Lane, const N: usize>(lanes: &[T; N]) -> __m256i {
        const { assert!(size_of::<[T; N]>() == 32) };
        // SAFETY: `lanes` is 32 readable bytes, and this load needs no alignment.
        unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn load_half<T: Lane, const N: usize>(lanes: &[T; N]) -> __m128i {
        const { assert!(size_of::<[T; N]>() == 16) };
        // SAFETY: `lanes` is 16 readable bytes, and this load needs no alignment.
        unsafe { _mm_loadu_si128(lanes.as_ptr().cast()) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn store<T: Lane, const N: usize>(lanes: &mut [T; N], vector: __m256i) {
        const { assert!(size_of::<[T; N]>() == 32) };
        // SAFETY: `lanes` is 32 writable bytes, and this store needs no alignment.
        unsafe { _mm256_storeu_si256(lanes.as_mut_ptr().cast(), vector) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn store_half<T: Lane, const N: usize>(lanes: &mut [T; N], vector: __m128i) {
        const { assert!(size_of::<[T; N]>() == 16) };
        // SAFETY: `lanes` is 16 writable bytes, and this store needs no alignment.
        unsafe { _mm_storeu_si128(lanes.as_mut_ptr().cast(), vector) }
    }
}
