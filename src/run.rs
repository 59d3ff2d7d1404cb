//! Interpreting a function on tensors.

use crate::eval::{Budget, Interpreter};
use crate::ir::{Datum, Module, SymbolTable, VerifyError};
use crate::tensor::DenseElements;
use crate::text::Diagnostic;

impl Module {
    /// Runs a function with the kernels that fold constants, and returns its results with tuples
    /// flattened. Without a name, it runs `@main` or else the only public function.
    pub fn run(
        &self,
        function: Option<&str>,
        inputs: &[DenseElements],
    ) -> Result<Vec<DenseElements>, Diagnostic> {
        let error = |op, message| Diagnostic::of_op(self, VerifyError { op, message });
        let function = self.function_or_entry(function)?;
        let (ctx, symbols) = (self.ctx(), SymbolTable::new(self));
        let _reuse = crate::tensor::BufferReuse::begin();
        let mut interpreter = Interpreter::new(self, &symbols, Budget::UNLIMITED);
        let arguments: Vec<Datum> = inputs.iter().cloned().map(Datum::from).collect();
        let wanted = self.signature(function).map_or(&[][..], |(inputs, _)| inputs);
        if wanted.len() != inputs.len() {
            return Err(error(
                function,
                format!("the function takes {} inputs, not {}", wanted.len(), inputs.len()),
            ));
        }
        if let Some(index) =
            (0..inputs.len()).find(|&index| !interpreter.has_type(&arguments[index], wanted[index]))
        {
            let (found, wanted) = (ctx.show_type(ctx.type_of(&inputs[index])), ctx.show_type(wanted[index]));
            return Err(error(
                function,
                format!("input {index} is {found}, but the function takes {wanted}"),
            ));
        }
        let results = interpreter.function(function, &arguments).map_err(|reason| {
            let op = interpreter.failed.unwrap_or(function);
            error(op, format!("{}: {reason}", self.name(op)))
        })?;
        Ok(Datum::flatten(results))
    }

    /// The function of this name or, without a name, `@main` or the only public one.
    pub fn function_or_entry(&self, name: Option<&str>) -> Result<crate::ir::Op, Diagnostic> {
        name.map_or_else(|| self.entry_function(), |name| self.function(name)).ok_or_else(|| {
            let message = match name {
                Some(name) => format!("there is no function @{name}"),
                None => "there is no @main and no single public function; name the one you mean".into(),
            };
            Diagnostic::of_op(self, VerifyError { op: self.root(), message })
        })
    }
}
