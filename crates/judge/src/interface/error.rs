//! What keeps the judge from reaching a verdict. None of it is the solution's fault.

use kit::Text;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub enum Error {
    /// The request's [`CancelToken`](super::CancelToken) was cancelled.
    Interrupted,
    /// A run was ended through its [`Cancel`](super::Cancel).
    Cancelled,
    Failed {
        message: Text,
        advice: Text,
    },
}

impl Error {
    pub fn new(message: Text, advice: Text) -> Self {
        Self::Failed { message, advice }
    }
}
