generatorName: rust
additionalProperties:
  packageName: tarot
# The generator would write `Vec<Card>`, which cannot hold a seat whose cards are unknown. With this mapping
# it writes `models::SeatCards` and leaves the type to you. Add this line to src/models/mod.rs:
#     pub type SeatCards = Option<Vec<Card>>;
schemaMappings:
  SeatCards: SeatCards
