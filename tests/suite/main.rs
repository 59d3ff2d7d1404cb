//! The integration tests, in one binary so that they link once.

mod cases;
mod placement;
mod recorded;
mod tensor;
mod traps;
