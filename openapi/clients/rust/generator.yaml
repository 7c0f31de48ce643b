generatorName: rust
additionalProperties:
  packageName: tarot
# The generator would write `Vec<Card>`, which cannot hold a seat whose cards are unknown. With this mapping
# it writes `models::SeatCards` and leaves the type to you. Three more lists may hold a null.
# Add these lines to src/models/mod.rs:
#     pub type SeatCards = Option<Vec<Card>>;
#     pub type SeatEntrant = Option<i32>;
#     pub type SeatSubtotal = Option<i32>;
#     pub type RoundFigure = Option<f64>;
schemaMappings:
  SeatCards: SeatCards
  SeatEntrant: SeatEntrant
  SeatSubtotal: SeatSubtotal
  RoundFigure: RoundFigure
