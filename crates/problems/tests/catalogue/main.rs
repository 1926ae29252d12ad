//! What holds for every registered problem, through the library.

mod answers;
mod limits;
mod manual;
mod saved_files;
mod shapes;
mod timelines;
mod toy;
