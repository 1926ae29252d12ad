//! What holds for every registered problem, through the library.

mod answers;
mod saved_files;
mod shapes;
mod translations;
