//! DTensor meshes: named grids of devices.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use super::{DeviceName, DeviceNameError, Spelling, join};

const EMPTY: &str = "empty_mesh";
const USE_XLA_SPMD: &str = "use_xla_spmd";
const GENERATED_DEVICE_PREFIX: &str = "/job:localhost/task:0/device:";

/// One axis of a [`Mesh`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MeshDimension {
    /// What layouts call it.
    pub name: String,
    /// The number of devices along it.
    pub size: u64,
}

/// A DTensor mesh: a named grid of devices, a single device, or the empty mesh.
///
/// ```text
/// mesh := "empty_mesh" | device | name "|" dims "|" "*" TYPE
///       | name "|" dims "|" global_ids "|" local_ids "|" local_devices
///         ["|" global_devices] ["|use_xla_spmd"]
/// dims := name "=" size ("," name "=" size)*
/// ```
///
/// The shorthand `*TYPE` equals its expansion: ids `0..n`, all local, on the devices
/// `/job:localhost/task:0/device:TYPE:i`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mesh {
    name: String,
    dimensions: Vec<MeshDimension>,
    devices: Devices,
    spelling: Spelling,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Devices {
    None,
    Single(String),
    /// The shorthand, or lists that spell it out. It is expanded only on request, so a mesh takes
    /// memory in proportion to its text.
    Generated {
        device_type: String,
        count: u64,
    },
    Listed(DeviceLists),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct DeviceLists {
    global_ids: Vec<i64>,
    local_ids: Vec<i64>,
    local_devices: Vec<String>,
    global_devices: Vec<String>,
    use_xla_spmd: bool,
    /// The type that all local devices share, if there are any.
    device_type: Option<String>,
}

impl Mesh {
    /// The most devices that a mesh may have.
    pub const MAX_DEVICES: u64 = 1 << 20;

    /// The mesh with no devices, `empty_mesh`.
    pub fn empty() -> Self {
        Self::without_grid(Devices::None, EMPTY)
    }

    fn without_grid(devices: Devices, text: &str) -> Self {
        Self { name: String::new(), dimensions: Vec::new(), devices, spelling: Spelling(text.into()) }
    }

    /// The mesh's name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The axes of the grid. A single-device or empty mesh has none.
    pub fn dimensions(&self) -> &[MeshDimension] {
        &self.dimensions
    }

    /// The size of the dimension called `name`.
    pub fn dimension_size(&self, name: &str) -> Option<u64> {
        self.dimensions.iter().find(|dimension| dimension.name == name).map(|dimension| dimension.size)
    }

    /// Whether this is the mesh with no devices.
    pub fn is_empty(&self) -> bool {
        self.devices == Devices::None
    }

    /// The device, if this is a single-device mesh.
    pub fn single_device(&self) -> Option<&str> {
        match &self.devices {
            Devices::Single(device) => Some(device),
            _ => None,
        }
    }

    /// The number of devices, local or not.
    pub fn device_count(&self) -> u64 {
        match &self.devices {
            Devices::None => 0,
            Devices::Single(_) => 1,
            Devices::Generated { count, .. } => *count,
            Devices::Listed(lists) => lists.global_ids.len() as u64,
        }
    }

    /// The type of the mesh's devices, such as `GPU`, if it names any.
    pub fn device_type(&self) -> Option<String> {
        let type_of = |device: &String| Some(device.parse::<DeviceName>().ok()?.device_type()?.to_owned());
        match &self.devices {
            Devices::None => None,
            Devices::Single(device) => type_of(device),
            Devices::Generated { device_type, .. } => Some(device_type.clone()),
            Devices::Listed(lists) => {
                lists.device_type.clone().or_else(|| type_of(lists.global_devices.first()?))
            }
        }
    }

    /// The ids of all devices, laid on the grid in row-major order.
    pub fn global_ids(&self) -> Vec<i64> {
        self.lists().global_ids
    }

    /// The ids of the devices attached to this client.
    pub fn local_ids(&self) -> Vec<i64> {
        self.lists().local_ids
    }

    /// The names of the devices attached to this client.
    pub fn local_devices(&self) -> Vec<String> {
        self.lists().local_devices
    }

    /// The names of all devices, if the mesh lists them.
    pub fn global_devices(&self) -> Vec<String> {
        self.lists().global_devices
    }

    /// Whether XLA, rather than DTensor, partitions programs on this mesh.
    pub fn uses_xla_spmd(&self) -> bool {
        matches!(&self.devices, Devices::Listed(lists) if lists.use_xla_spmd)
    }

    /// The one spelling that all equal meshes share. It uses the shorthand where that applies.
    pub fn canonical(&self) -> String {
        let dimensions = self.dimensions.iter().map(|MeshDimension { name, size }| format!("{name}={size}"));
        let mut fields = vec![self.name.clone(), join(dimensions)];
        match &self.devices {
            Devices::None => return EMPTY.into(),
            Devices::Single(device) => return device.clone(),
            Devices::Generated { device_type, .. } => fields.push(format!("*{device_type}")),
            Devices::Listed(lists) => {
                fields.extend([join(&lists.global_ids), join(&lists.local_ids), join(&lists.local_devices)]);
                let global_devices = join(&lists.global_devices);
                let looks_like_the_flag = global_devices == USE_XLA_SPMD;
                fields.extend(Some(global_devices).filter(|devices| !devices.is_empty()));
                if lists.use_xla_spmd {
                    fields.push(USE_XLA_SPMD.into());
                } else if looks_like_the_flag {
                    fields.push(String::new());
                }
            }
        }
        fields.join("|")
    }

    fn lists(&self) -> DeviceLists {
        match &self.devices {
            Devices::None | Devices::Single(_) => DeviceLists::default(),
            Devices::Generated { device_type, count } => DeviceLists::generate(device_type, *count),
            Devices::Listed(lists) => lists.clone(),
        }
    }
}

impl DeviceLists {
    fn generate(device_type: &str, count: u64) -> Self {
        let ids: Vec<i64> = (0..count as i64).collect();
        Self {
            local_devices: ids
                .iter()
                .map(|id| format!("{GENERATED_DEVICE_PREFIX}{device_type}:{id}"))
                .collect(),
            global_ids: ids.clone(),
            local_ids: ids,
            device_type: Some(device_type.into()),
            ..Self::default()
        }
    }

    /// Reads the three to five fields that follow the dimensions.
    fn parse(fields: &[&str]) -> Result<Self, MeshError> {
        let (global_devices, use_xla_spmd) = match fields[3..] {
            [] => ("", false),
            [USE_XLA_SPMD] => ("", true),
            [devices] | [devices, ""] => (devices, false),
            [devices, USE_XLA_SPMD] => (devices, true),
            [.., last] => return Err(MeshError::SeventhField(last.into())),
        };
        let ids = |field| -> Result<Vec<i64>, _> {
            items(field).map(|id| id.parse().map_err(|_| MeshError::DeviceId(id.into()))).collect()
        };
        Ok(Self {
            global_ids: ids(fields[0])?,
            local_ids: ids(fields[1])?,
            local_devices: items(fields[2]).map(String::from).collect(),
            global_devices: items(global_devices).map(String::from).collect(),
            use_xla_spmd,
            device_type: None,
        })
    }

    /// Checks the lists against each other and against a grid of `grid` devices.
    fn check(mut self, grid: u64) -> Result<Devices, MeshError> {
        let (global, local) = (self.global_ids.len(), self.local_ids.len());
        if self.local_devices.len() != local {
            return Err(MeshError::LocalDeviceCount { ids: local, devices: self.local_devices.len() });
        }
        if local > global || (local != 0 && global % local != 0) {
            return Err(MeshError::LocalIdCount { local, global });
        }
        if global == 0 {
            return Ok(Devices::None);
        }
        check_limit(grid)?;
        if grid != global as u64 {
            return Err(MeshError::GlobalIdCount { grid, ids: global });
        }
        for device in &self.local_devices {
            let device_type = local_device_type(device)?;
            let first = self.device_type.get_or_insert_with(|| device_type.clone());
            if *first != device_type {
                return Err(MeshError::MixedDeviceTypes(first.clone(), device_type));
            }
        }
        Ok(match &self.device_type {
            Some(device_type) if self.spells_out_shorthand(device_type) => {
                Devices::Generated { device_type: device_type.clone(), count: grid }
            }
            _ => Devices::Listed(self),
        })
    }

    fn spells_out_shorthand(&self, device_type: &str) -> bool {
        // Every local device holds the type's name, so the expansion is no longer than the text.
        let count = self.local_devices.len();
        count == self.global_ids.len() && *self == Self::generate(device_type, count as u64)
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').filter(move |_| !list.is_empty())
}

fn check_limit(grid: u64) -> Result<(), MeshError> {
    if grid > Mesh::MAX_DEVICES { Err(MeshError::TooManyDevices) } else { Ok(()) }
}

fn local_device_type(device: &str) -> Result<String, MeshError> {
    let name: DeviceName = device.parse().map_err(MeshError::DeviceName)?;
    match (name.job(), name.task(), name.device_type()) {
        (Some(_), Some(_), Some(device_type)) => Ok(device_type.into()),
        _ => Err(MeshError::IncompleteDevice(device.into())),
    }
}

fn parse_dimensions(field: &str) -> Result<Vec<MeshDimension>, MeshError> {
    let mut seen = BTreeSet::new();
    let parse_one = |text: &str| {
        let (name, size) = text.split_once('=')?;
        Some(MeshDimension { name: name.into(), size: size.parse().ok()? })
    };
    let dimensions =
        items(field).map(|text| parse_one(text).ok_or_else(|| MeshError::Dimension(text.into())));
    let dimensions: Vec<_> = dimensions.collect::<Result<_, _>>()?;
    for MeshDimension { name, .. } in &dimensions {
        if matches!(name.as_str(), "unsharded" | "any" | "match") {
            return Err(MeshError::ReservedDimension(name.clone()));
        }
        if !seen.insert(name) {
            return Err(MeshError::RepeatedDimension(name.clone()));
        }
    }
    Ok(dimensions)
}

fn parse_shorthand(field: &str, grid: u64) -> Result<Devices, MeshError> {
    let device_type = match field.split_once('*') {
        Some((_, device_type)) if !device_type.contains('*') => device_type,
        _ => return Err(MeshError::Shorthand(field.into())),
    };
    check_limit(grid)?;
    if grid == 0 {
        return Ok(Devices::None);
    }
    if local_device_type(&format!("{GENERATED_DEVICE_PREFIX}{device_type}:0"))? != device_type {
        return Err(MeshError::Shorthand(field.into()));
    }
    Ok(Devices::Generated { device_type: device_type.into(), count: grid })
}

impl FromStr for Mesh {
    type Err = MeshError;

    fn from_str(text: &str) -> Result<Self, MeshError> {
        let fields: Vec<&str> = text.split('|').collect();
        match fields.len() {
            1 if text == EMPTY => return Ok(Self::empty()),
            1 if matches!(text.matches(':').count(), 4 | 5) => {
                return Ok(Self::without_grid(Devices::Single(text.into()), text));
            }
            1 => return Err(MeshError::SingleDevice(text.into())),
            3 | 5..=7 => {}
            count => return Err(MeshError::FieldCount(count)),
        }
        let dimensions = parse_dimensions(fields[1])?;
        let grid = dimensions.iter().map(|dimension| dimension.size).reduce(u64::saturating_mul).unwrap_or(0);
        let devices = match &fields[2..] {
            [shorthand] => parse_shorthand(shorthand, grid)?,
            lists => DeviceLists::parse(lists)?.check(grid)?,
        };
        Ok(match devices {
            Devices::None => Self::without_grid(devices, text),
            _ => Self { name: fields[0].into(), dimensions, devices, spelling: Spelling(text.into()) },
        })
    }
}

impl fmt::Display for Mesh {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spelling.fmt(f)
    }
}

/// Why a string is not a [`Mesh`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MeshError {
    /// The number of `|`-separated fields is not 1, 3, 5, 6 or 7.
    FieldCount(usize),
    /// A lone field is neither `empty_mesh` nor a full device name.
    SingleDevice(String),
    /// The third of three fields is not `*TYPE`.
    Shorthand(String),
    /// The seventh field is not `use_xla_spmd`.
    SeventhField(String),
    /// A dimension is not `name=size`.
    Dimension(String),
    /// A dimension is called `unsharded`, `any` or `match`.
    ReservedDimension(String),
    /// Two dimensions share a name.
    RepeatedDimension(String),
    /// A device id is not an integer.
    DeviceId(String),
    /// Local ids and local devices differ in number.
    LocalDeviceCount {
        /// The number of local ids.
        ids: usize,
        /// The number of local devices.
        devices: usize,
    },
    /// The number of local ids exceeds, or does not divide, the number of global ids.
    LocalIdCount {
        /// The number of local ids.
        local: usize,
        /// The number of global ids.
        global: usize,
    },
    /// The global ids do not fill the grid.
    GlobalIdCount {
        /// The product of the dimensions' sizes.
        grid: u64,
        /// The number of global ids.
        ids: usize,
    },
    /// The grid has more than [`Mesh::MAX_DEVICES`] devices.
    TooManyDevices,
    /// A local device's name does not parse.
    DeviceName(DeviceNameError),
    /// A local device lacks a job, a task or a type.
    IncompleteDevice(String),
    /// Two local devices have these different types.
    MixedDeviceTypes(String, String),
}

impl fmt::Display for MeshError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FieldCount(count) => {
                write!(f, "a mesh has 1, 3, 5, 6 or 7 fields separated by `|`, but this one has {count}")
            }
            Self::SingleDevice(text) => {
                write!(
                    f,
                    "{text:?} is neither `{EMPTY}` nor a device name with a job, a task, a type and an id"
                )
            }
            Self::Shorthand(text) => write!(f, "expected `*` and a device type in the mesh, found {text:?}"),
            Self::SeventhField(text) => {
                write!(f, "a mesh's seventh field must be `{USE_XLA_SPMD}`, not {text:?}")
            }
            Self::Dimension(text) => {
                write!(f, "mesh dimension {text:?} is not `name=size` with a size of 0 or more")
            }
            Self::ReservedDimension(name) => {
                write!(f, "{name:?} is reserved and cannot name a mesh dimension")
            }
            Self::RepeatedDimension(name) => write!(f, "mesh dimension {name:?} is declared twice"),
            Self::DeviceId(text) => write!(f, "device id {text:?} is not an integer"),
            Self::LocalDeviceCount { ids, devices } => {
                write!(f, "the mesh has {ids} local ids but {devices} local devices")
            }
            Self::LocalIdCount { local, global } => {
                write!(f, "the mesh's {global} global ids cannot be split into groups of {local} local ids")
            }
            Self::GlobalIdCount { grid, ids } => {
                write!(f, "the mesh's dimensions hold {grid} devices but it has {ids} global ids")
            }
            Self::TooManyDevices => write!(f, "the mesh has more than {} devices", Mesh::MAX_DEVICES),
            Self::DeviceName(error) => error.fmt(f),
            Self::IncompleteDevice(name) => write!(f, "local device {name:?} needs a job, a task and a type"),
            Self::MixedDeviceTypes(first, second) => {
                write!(f, "the mesh mixes device types {first} and {second}")
            }
        }
    }
}

impl std::error::Error for MeshError {}
