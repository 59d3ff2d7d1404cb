//! `eggfold._native`, on which the Python package in `python/eggfold` is built.

#[cfg(panic = "abort")]
compile_error!("a panic would end the interpreter; build with `--profile python` instead of `--release`");

mod verify;

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use bytes::Bytes;
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyBytes, PyString};

use crate::model::{self, Format, Model, ReadOptions};
use crate::{Diagnostic, FoldLimit, Form, Options, Report, Rules, Source, Specialization, Target};

/// As much as a main thread has, for programs that nest to the limit.
const STACK_BYTES: usize = 8 << 20;

/// Rewriting makes many small allocations, which the system's allocator is slower at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

pyo3::import_exception!(eggfold._errors, DiagnosticError);

impl From<Diagnostic> for PyErr {
    fn from(diagnostic: Diagnostic) -> Self {
        let whole = diagnostic.to_string();
        let Diagnostic { file, line, column, message, excerpt } = diagnostic;
        DiagnosticError::new_err((whole, file, line, column, message, excerpt))
    }
}

impl From<model::Error> for PyErr {
    fn from(error: model::Error) -> Self {
        Diagnostic::from(error).into()
    }
}

/// From a pair of a name and a `str` or `bytes`, whose memory it shares.
impl<'py> FromPyObject<'_, 'py> for Source {
    type Error = PyErr;

    fn extract(pair: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (name, text): (String, Bound<PyAny>) = pair.extract()?;
        let text = match text.is_instance_of::<PyString>() {
            true => Bytes::from_owner(text.extract::<PyBackedStr>()?),
            false => Bytes::from_owner(text.extract::<PyBackedBytes>()?),
        };
        Ok(Self::new(name, text))
    }
}

/// The keyword arguments of `eggfold.optimize`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Settings {
    math: String,
    effort: String,
    fold_limit: Option<u64>,
    target: Option<String>,
    target_file: Option<Source>,
    device: Option<String>,
    rules: Vec<Source>,
    builtin_rules: bool,
    disable: Vec<String>,
    why: Vec<String>,
    outline: Vec<String>,
    specialize: bool,
    shapes: Option<Vec<Option<Vec<i64>>>>,
    function: Option<String>,
    generic: bool,
    explain: bool,
}

impl Settings {
    fn options(&self) -> PyResult<Options> {
        let mut rules =
            if self.builtin_rules { Rules::builtin() } else { Rules::builtin().without_builtin() };
        self.rules.iter().try_for_each(|source| rules.add(source.clone()))?;
        self.disable.iter().try_for_each(|name| rules.disable(name)).map_err(value_error)?;
        self.outline.iter().try_for_each(|name| rules.outline(name)).map_err(value_error)?;
        self.why.iter().try_for_each(|name| rules.ask_why(name)).map_err(value_error)?;
        Ok(Options {
            math: choice(&self.math)?,
            effort: choice(&self.effort)?,
            fold_limit: self.fold_limit.map_or(FoldLimit::None, FoldLimit::Bytes),
            target: match &self.target_file {
                Some(source) => Some(Target::read(source)?),
                None => self.target.as_deref().map(choice).transpose()?,
            },
            device: self.device.as_deref().map(choice).transpose()?,
            explain: self.explain,
            ..Options::with_rules(rules)
        })
    }

    fn specialization(&self) -> Option<Specialization> {
        match self.shapes.clone() {
            Some(shapes) => Some(Specialization::Shapes { function: self.function.clone(), shapes }),
            None => self.specialize.then_some(Specialization::FromAttributes),
        }
    }
}

fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

fn choice<T: FromStr<Err: Display>>(name: &str) -> PyResult<T> {
    name.parse().map_err(value_error)
}

fn form(is_generic: bool) -> Form {
    if is_generic { Form::Generic } else { Form::Custom }
}

/// Runs `work` while other Python threads go on.
fn detached<T: Send>(py: Python, work: impl FnOnce() -> PyResult<T> + Send) -> PyResult<T> {
    static FIRST_PROCESS: OnceLock<u32> = OnceLock::new();
    let is_forked = *FIRST_PROCESS.get_or_init(std::process::id) != std::process::id();
    py.detach(|| {
        if !is_forked {
            return work();
        }
        // A child of `multiprocessing` inherits the global pool without its threads, and would wait for ever.
        let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
        pool.map_err(|error| PyOSError::new_err(error.to_string()))?.install(work)
    })
}

/// A report, which is written out only if someone looks at it.
#[pyclass(name = "Report", frozen)]
struct UnreadReport(Report);

#[pymethods]
impl UnreadReport {
    fn warnings(&self) -> Vec<String> {
        self.0.warnings.clone()
    }

    /// It as JSON and as a table.
    fn texts(&self) -> (String, String) {
        (self.0.to_json(), self.0.to_string())
    }
}

#[pyfunction]
fn optimize(py: Python, source: Source, settings: Settings) -> PyResult<(String, UnreadReport)> {
    detached(py, || {
        let options = settings.options()?;
        let mut module = crate::parse(source.clone())?;
        let report = match settings.specialization() {
            Some(specialization) => module.specialize(&specialization, &options)?,
            None => module.optimize(&options),
        };
        let report = UnreadReport(report.checked()?);
        Ok((module.to_text(form(settings.generic)), report))
    })
}

/// The program in Graphviz's DOT language.
#[pyfunction]
fn graph(py: Python, source: Source) -> PyResult<String> {
    detached(py, || draw(&crate::parse(source.clone())?))
}

fn draw(module: &crate::Module) -> PyResult<String> {
    let mut dot = Vec::new();
    module.write_graph(&mut dot)?;
    Ok(String::from_utf8(dot)?)
}

/// As `optimize`, for a `GraphDef` in binary.
#[pyfunction]
fn optimize_graph_def(py: Python, source: Source, settings: Settings) -> PyResult<(Vec<u8>, UnreadReport)> {
    detached(py, || {
        let mut model = Model::from_source(source, &ReadOptions::default())?;
        let (report, mut encoded) = (model.optimize(&settings.options()?).checked()?, Vec::new());
        model.encode(Format::GraphDef)?.write_to(&mut encoded)?;
        Ok((encoded, UnreadReport(report)))
    })
}

/// A SavedModel or a `GraphDef` file.
#[pyclass(name = "Model", frozen)]
struct SharedModel(Mutex<Model>);

impl SharedModel {
    fn lock(&self) -> MutexGuard<'_, Model> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl SharedModel {
    #[new]
    fn read(
        py: Python,
        path: PathBuf,
        outputs: Vec<String>,
        signatures: Vec<String>,
        freeze: bool,
    ) -> PyResult<Self> {
        detached(py, || Ok(Self(Model::read(path, &ReadOptions { outputs, freeze, signatures })?.into())))
    }

    #[staticmethod]
    fn of_source(py: Python, source: Source) -> PyResult<Self> {
        detached(py, || Ok(Self(Model::from_source(source, &ReadOptions::default())?.into())))
    }

    fn optimize(&self, py: Python, settings: Settings) -> PyResult<UnreadReport> {
        detached(py, || {
            let (mut model, options) = (self.lock(), settings.options()?);
            let report = match settings.specialization() {
                Some(specialization) => model.module_mut().specialize(&specialization, &options)?,
                None => model.optimize(&options),
            };
            Ok(UnreadReport(report.checked()?))
        })
    }

    fn make_portable(&self, py: Python, version: Option<&str>) -> PyResult<()> {
        let version = version.map(choice).transpose()?;
        detached(py, || {
            self.lock().make_portable(version).map_err(|it| value_error(&it.diagnostic().message))
        })
    }

    /// It as one file, of this format or of its own.
    fn to_bytes(&self, py: Python, format: Option<&str>) -> PyResult<Py<PyBytes>> {
        let format = format.map(choice).transpose()?;
        detached(py, || {
            let model = self.lock();
            let encoded = model.encode(format.unwrap_or(model.format()))?;
            let Some(size) = encoded.size() else {
                let mut bytes = Vec::new();
                encoded.write_to(&mut bytes)?;
                return Ok(Python::attach(|py| PyBytes::new(py, &bytes).unbind()));
            };
            // Weights go straight from the input to the result.
            let fill = |py: Python, mut out: &mut [u8]| Ok(py.detach(|| encoded.write_to(&mut out))?);
            Python::attach(|py| PyBytes::new_with(py, size, |out| fill(py, out)).map(Bound::unbind))
        })
    }

    fn to_text(&self, py: Python, generic: bool) -> PyResult<String> {
        detached(py, || Ok(self.lock().module().to_text(form(generic))))
    }

    fn graph(&self, py: Python) -> PyResult<String> {
        detached(py, || draw(self.lock().module()))
    }

    fn save_as(&self, py: Python, path: PathBuf, format: &str) -> PyResult<()> {
        detached(py, || Ok(self.lock().save_as(path, choice(format)?)?))
    }

    fn save(&self, py: Python, path: PathBuf) -> PyResult<()> {
        detached(py, || {
            let interrupt = OnceLock::new();
            let is_cancelled =
                || Python::attach(|py| py.check_signals()).map_err(|it| interrupt.set(it)).is_err();
            let saved = self.lock().save_unless(path, &is_cancelled);
            interrupt.into_inner().map_or_else(|| Ok(saved?), Err)
        })
    }
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(optimize, module)?)?;
    module.add_function(wrap_pyfunction!(optimize_graph_def, module)?)?;
    module.add_function(wrap_pyfunction!(verify::verify, module)?)?;
    module.add_class::<SharedModel>()?;
    module.add_class::<UnreadReport>()?;
    module.add_function(wrap_pyfunction!(graph, module)?)
}
