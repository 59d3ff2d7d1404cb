//! DTensor layouts: how a tensor's axes are split over a mesh.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use super::{Mesh, MeshError, Spelling};

const EMPTY: &str = "empty_layout";

/// What a [`Layout`] does with one axis of a tensor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ShardingSpec {
    /// The axis is split over this mesh dimension.
    Sharded(super::MeshDimension),
    /// Every device holds the whole axis.
    Unsharded,
    /// No preference; used while layouts are propagated.
    Any,
    /// In a relayout, the axis keeps whatever the input has.
    Match,
}

impl ShardingSpec {
    /// The number of pieces the axis is split into. `any` and `match` leave it open.
    pub fn shard_count(&self) -> Option<u64> {
        match self {
            Self::Sharded(dimension) => Some(dimension.size),
            Self::Unsharded => Some(1),
            Self::Any | Self::Match => None,
        }
    }
}

impl fmt::Display for ShardingSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Sharded(dimension) => &dimension.name,
            Self::Unsharded => "unsharded",
            Self::Any => "any",
            Self::Match => "match",
        })
    }
}

/// The form of a [`Layout`], which its prefix gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LayoutKind {
    /// `empty_layout`.
    Empty,
    /// `sharding_specs:`, equal tiles.
    Tiled,
    /// `parted:`, tiles whose sizes may differ at run time.
    Parted,
    /// `maximal:`, the whole tensor on one device.
    SingleDevice,
}

/// A DTensor layout: a mesh, and for each axis of a tensor the mesh dimension that splits it.
///
/// ```text
/// layout := "empty_layout"
///         | ("sharding_specs:" | "parted:") (spec ",")* " " ["mesh:"] mesh
///         | "maximal:true," " " ["mesh:"] device
/// spec   := mesh dimension | "unsharded" | "any" | "match" | "scalar"
/// ```
///
/// As in TensorFlow, whatever follows the last comma is not a spec: `x,y` has rank 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    kind: LayoutKind,
    specs: Vec<ShardingSpec>,
    mesh: Mesh,
    spelling: Spelling,
}

impl Layout {
    /// The layout's form.
    pub fn kind(&self) -> LayoutKind {
        self.kind
    }

    /// One spec for each axis.
    pub fn specs(&self) -> &[ShardingSpec] {
        &self.specs
    }

    /// The number of specs.
    pub fn rank(&self) -> usize {
        self.specs.len()
    }

    /// The mesh that the tensor lives on.
    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// Whether no spec is `any` or `match`, so that the layout alone says where each element lives.
    pub fn is_concrete(&self) -> bool {
        self.specs.iter().all(|spec| spec.shard_count().is_some())
    }

    /// Whether both put the same elements on the same devices: kind, mesh and rank agree, and each
    /// axis has the same spec or is in one piece in both.
    pub fn is_equivalent(&self, other: &Self) -> bool {
        let whole = |spec: &ShardingSpec| spec.shard_count() == Some(1);
        (self.kind, &self.mesh, self.rank()) == (other.kind, &other.mesh, other.rank())
            && self.specs.iter().zip(&other.specs).all(|(a, b)| a == b || (whole(a) && whole(b)))
    }

    /// The shape of one device's piece of a tensor. `None` is a dynamic size. Sizes round down;
    /// [`Layout::check_shape`] says whether they divide.
    pub fn local_shape(&self, global: &[Option<u64>]) -> Result<Vec<Option<u64>>, LayoutError> {
        self.scale_shape(global, u64::checked_div)
    }

    /// The shape of the whole tensor, given one device's piece. `None` is a dynamic size.
    pub fn global_shape(&self, local: &[Option<u64>]) -> Result<Vec<Option<u64>>, LayoutError> {
        self.scale_shape(local, u64::checked_mul)
    }

    /// Checks that a tensor of this global shape can have the layout: the ranks agree, and each
    /// static size is a multiple of its number of shards.
    pub fn check_shape(&self, global: &[Option<u64>]) -> Result<(), LayoutError> {
        self.check_rank(global.len())?;
        for (axis, (spec, &size)) in self.specs.iter().zip(global).enumerate() {
            if let (Some(size), Some(shards)) = (size, spec.shard_count())
                && !size.is_multiple_of(shards)
            {
                return Err(LayoutError::Indivisible { axis, size, shards });
            }
        }
        Ok(())
    }

    /// The one spelling that all equal layouts share.
    pub fn canonical(&self) -> String {
        let prefix = match self.kind {
            LayoutKind::Empty => return EMPTY.into(),
            LayoutKind::Tiled => "sharding_specs:",
            LayoutKind::Parted => "parted:",
            LayoutKind::SingleDevice => "maximal:true,",
        };
        let specs: String = self.specs.iter().map(|spec| format!("{spec},")).collect();
        format!("{prefix}{specs} mesh:{}", self.mesh.canonical())
    }

    /// Empty and single-device layouts fit any rank.
    fn check_rank(&self, tensor: usize) -> Result<(), LayoutError> {
        if matches!(self.kind, LayoutKind::Tiled | LayoutKind::Parted) && tensor != self.rank() {
            return Err(LayoutError::Rank { layout: self.rank(), tensor });
        }
        Ok(())
    }

    fn scale_shape(
        &self,
        shape: &[Option<u64>],
        scale: fn(u64, u64) -> Option<u64>,
    ) -> Result<Vec<Option<u64>>, LayoutError> {
        self.check_rank(shape.len())?;
        let scale_axis = |(axis, size): (usize, &Option<u64>)| {
            let shards = self.specs.get(axis).map_or(Some(1), ShardingSpec::shard_count);
            let shards = shards.ok_or(LayoutError::OpenSpec { axis })?;
            size.map(|size| scale(size, shards).ok_or(LayoutError::Overflow { axis })).transpose()
        };
        shape.iter().enumerate().map(scale_axis).collect()
    }
}

fn parse_specs(text: &str, mesh: &Mesh) -> Result<Vec<ShardingSpec>, LayoutError> {
    let mut names: Vec<&str> = text.split(',').collect();
    names.pop();
    if names == ["scalar"] {
        return Ok(Vec::new());
    }
    let dimensions: BTreeMap<&str, _> = mesh.dimensions().iter().map(|it| (it.name.as_str(), it)).collect();
    let mut used = BTreeSet::new();
    let parse_one = |name| match name {
        "unsharded" => Ok(ShardingSpec::Unsharded),
        "any" => Ok(ShardingSpec::Any),
        "scalar" => Err(LayoutError::ScalarWithOtherSpecs),
        _ if !used.insert(name) => Err(LayoutError::RepeatedSpec(String::from(name))),
        "match" => Ok(ShardingSpec::Match),
        _ => match dimensions.get(name) {
            Some(&dimension) => Ok(ShardingSpec::Sharded(dimension.clone())),
            None => Err(LayoutError::UnknownSpec(String::from(name))),
        },
    };
    names.into_iter().map(parse_one).collect()
}

impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let spelling = Spelling(text.into());
        if text == EMPTY {
            return Ok(Self { kind: LayoutKind::Empty, specs: Vec::new(), mesh: Mesh::empty(), spelling });
        }
        let (head, mesh) =
            text.split_once(' ').filter(|(_, mesh)| !mesh.contains(' ')).ok_or(LayoutError::Spaces)?;
        let (kind, specs) = match head.split_once(':') {
            Some(("sharding_specs", specs)) => (LayoutKind::Tiled, specs),
            Some(("parted", specs)) => (LayoutKind::Parted, specs),
            Some(("maximal", _)) => (LayoutKind::SingleDevice, ""),
            _ => return Err(LayoutError::Prefix(head.into())),
        };
        let mesh: Mesh = mesh.strip_prefix("mesh:").unwrap_or(mesh).parse().map_err(LayoutError::Mesh)?;
        if mesh.is_empty() {
            return Err(LayoutError::EmptyMesh);
        }
        if mesh.single_device().is_some() != (kind == LayoutKind::SingleDevice) {
            return Err(LayoutError::SingleDeviceMismatch);
        }
        Ok(Self { kind, specs: parse_specs(specs, &mesh)?, mesh, spelling })
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spelling.fmt(f)
    }
}

/// Why a string is not a [`Layout`], or why a layout does not fit a shape.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayoutError {
    /// The text does not have exactly one space.
    Spaces,
    /// The text starts with this, rather than with a known prefix.
    Prefix(String),
    /// The mesh is invalid.
    Mesh(MeshError),
    /// The mesh is empty.
    EmptyMesh,
    /// `maximal:` comes without a single-device mesh, or such a mesh without it.
    SingleDeviceMismatch,
    /// A spec is not a dimension of the mesh.
    UnknownSpec(String),
    /// A spec other than `unsharded` or `any` occurs twice.
    RepeatedSpec(String),
    /// `scalar` is not the only spec.
    ScalarWithOtherSpecs,
    /// The layout and the tensor differ in rank.
    Rank {
        /// The number of specs.
        layout: usize,
        /// The tensor's rank.
        tensor: usize,
    },
    /// A size is not a multiple of its number of shards.
    Indivisible {
        /// The tensor's axis.
        axis: usize,
        /// Its global size.
        size: u64,
        /// The number of shards.
        shards: u64,
    },
    /// An axis is `any` or `match`, so its local size is not defined.
    OpenSpec {
        /// The tensor's axis.
        axis: usize,
    },
    /// A global size does not fit 64 bits.
    Overflow {
        /// The tensor's axis.
        axis: usize,
    },
}

impl fmt::Display for LayoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spaces => f.write_str("a layout has exactly one space, between its specs and its mesh"),
            Self::Prefix(head) => {
                write!(f, "a layout starts with `sharding_specs:`, `parted:` or `maximal:`, not {head:?}")
            }
            Self::Mesh(error) => error.fmt(f),
            Self::EmptyMesh => write!(f, "only `{EMPTY}` may have an empty mesh"),
            Self::SingleDeviceMismatch => {
                f.write_str("a layout is `maximal:` if and only if its mesh is a single device")
            }
            Self::UnknownSpec(name) => write!(f, "sharding spec {name:?} is not a dimension of the mesh"),
            Self::RepeatedSpec(name) => write!(f, "sharding spec {name:?} is used twice"),
            Self::ScalarWithOtherSpecs => f.write_str("`scalar` must be the only sharding spec"),
            Self::Rank { layout, tensor } => {
                write!(f, "the layout has rank {layout} but the tensor has rank {tensor}")
            }
            Self::Indivisible { axis, size, shards } => {
                write!(f, "axis {axis} has size {size}, which does not divide into {shards} shards")
            }
            Self::OpenSpec { axis } => write!(f, "axis {axis} is `any` or `match`, so it has no local size"),
            Self::Overflow { axis } => write!(f, "the global size of axis {axis} overflows"),
        }
    }
}

impl std::error::Error for LayoutError {}
