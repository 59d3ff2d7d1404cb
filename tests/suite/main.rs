//! The integration tests, in one binary so that they link once.

mod placement;
mod recorded;
mod tensor;
