pub trait Rules: Sync {
    fn taken(&self, gold: u16) -> i64 {
        gold.into()
    }
}
