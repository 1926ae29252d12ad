mod adapting;
mod grammars;
mod messages;
mod registry;
