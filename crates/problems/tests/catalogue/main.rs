//! What holds for every registered problem, through the library.

mod answers;
mod limits;
mod manual;
mod mine;
mod reasons;
mod saved_files;
mod shapes;
mod shrinking;
mod timelines;
