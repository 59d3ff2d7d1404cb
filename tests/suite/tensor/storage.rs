//! Building, comparing, reading and writing tensors.

use std::hash::BuildHasher;

use eggfold::tensor::{TensorError, read_npy, write_npy};

use super::*;

fn hex_of(x: &DenseElements) -> Vec<u8> {
    let mut digits = Vec::new();
    x.write_hex(&mut digits).unwrap();
    digits
}

fn from_hex(ty: ElementType, shape: &[i64], digits: &[u8]) -> Result<DenseElements, TensorError> {
    DenseElements::from_hex(ty, shape, digits.to_vec().into())
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_bit_survives_each_form(x in any_tensor(numeric_types())) {
        let (ty, shape) = (x.element_type(), x.shape());
        let parts = 1 + usize::from(ty.is_complex());
        let words = (0..x.stored_len()).flat_map(|index| <[u64; 2]>::from(x.bits(index)).into_iter().take(parts));
        assert_eq!(DenseElements::from_bits(ty, shape, words).unwrap(), x);
        assert_eq!(DenseElements::from_bytes(ty, shape, x.bytes()).unwrap(), x);
        assert_eq!(from_hex(ty, shape, &hex_of(&x)).unwrap(), x);
        let mut file = Vec::new();
        write_npy(&x, &mut file).unwrap();
        assert_eq!(read_npy(&file, Some(ty)).unwrap(), x);
        assert!(read_npy(&file[..file.len() - 1], Some(ty)).is_err());
    }
}

#[test]
fn a_large_payload_keeps_its_digits_and_equals_its_decoded_form() {
    for len in [300, 400_000] {
        let decoded = numbered(ElementType::F32, &[len]);
        let digits = hex_of(&decoded).to_ascii_lowercase();
        let lazy = from_hex(ElementType::F32, &[2, len / 2], &digits).unwrap().reshape(&[len]).unwrap();
        let hasher = std::hash::RandomState::new();
        assert_eq!(hasher.hash_one(&lazy), hasher.hash_one(&decoded));
        assert_eq!(lazy, from_hex(ElementType::F32, &[len], &hex_of(&decoded)).unwrap());
        assert_eq!(lazy, decoded);
        assert_eq!(lazy.hex_source(), Some(&digits[..]));

        // This digit lies outside every window that the hash samples.
        let mut changed = digits.clone();
        changed[100] = if changed[100] == b'1' { b'2' } else { b'1' };
        assert_ne!(from_hex(ElementType::F32, &[len], &changed).unwrap(), decoded);
        changed[100] = b'g';
        assert!(from_hex(ElementType::F32, &[len], &changed).is_err());
    }
}

#[test]
fn kernels_read_digits_and_broadcasts_as_they_read_bytes() {
    use eggfold::tensor::{BinaryOp, binary, broadcast_in_dim, flush_subnormals};
    let spelled =
        |x: &DenseElements| DenseElements::from_bytes(x.element_type(), x.shape(), x.bytes()).unwrap();
    // The last is large enough for threads.
    for (ty, shape) in
        [(ElementType::F16, [7, 301]), (ElementType::I64, [5001, 3]), (ElementType::F32, [97, 5003])]
    {
        let x = numbered(ty, &shape);
        for axis in [0, 1] {
            let repeated =
                || broadcast_in_dim(&numbered(ty, &[shape[axis]]), &shape, &[axis as i64]).unwrap();
            let digits = from_hex(ty, &shape, &hex_of(&x)).unwrap();
            let expected = binary(BinaryOp::Subtract, &x, &spelled(&repeated())).unwrap();
            assert_eq!(binary(BinaryOp::Subtract, &digits, &repeated()).unwrap(), expected);
            let flat = |x: DenseElements| x.reshape(&[shape[0] * shape[1]]).unwrap();
            assert_eq!(binary(BinaryOp::Subtract, &flat(digits), &flat(repeated())).unwrap(), flat(expected));
        }
    }
    for len in [300, 400_000] {
        let ending_in = |last: f32| {
            let values = (0..len - 1).map(|index| index as f32).chain([last]).collect();
            DenseElements::from_vec(&[len], values).unwrap()
        };
        let digits = from_hex(ElementType::F32, &[len], &hex_of(&ending_in(-1e-40))).unwrap();
        assert_eq!(flush_subnormals(&digits).unwrap(), ending_in(-0.0));
    }
}

#[test]
fn hex_follows_mlir_for_narrow_types() {
    let values =
        |ty, shape: &[i64], digits: &str| from_hex(ty, shape, digits.as_bytes()).unwrap().to_i64s().unwrap();
    let int = |bits| ElementType::Int { bits, sign: Signedness::Signless };
    assert_eq!(values(int(4), &[3], "0F0107"), [-1, 1, 7]);
    assert_eq!(values(int(20), &[2], "FF0107010203"), [459_263, 197_121]);
    assert_eq!(values(int(1), &[3], "010001"), [1, 0, 1]);
    assert_eq!(values(int(1), &[9], "0501"), [1, 0, 1, 0, 0, 0, 0, 0, 1]);
    assert_eq!(values(int(1), &[9], "FF"), [1; 9]);
    assert!(from_hex(int(8), &[3], b"0102").is_err());
}

#[test]
fn splats_are_detected_by_their_bits() {
    assert!(DenseElements::from_vec(&[3], vec![f32::NAN; 3]).unwrap().is_splat());
    assert!(!DenseElements::from_vec(&[2], vec![0.0f32, -0.0]).unwrap().is_splat());
    assert_eq!(
        from_hex(ElementType::I16, &[2000], "aBAb".repeat(2000).as_bytes()).unwrap().stored_bytes(),
        2
    );
    assert_eq!(DenseElements::splat(ElementType::I8, &[0, 4], Scalar::Int(1)).unwrap().splat_value(), None);
}

#[test]
fn scalars_wrap_into_integer_types() {
    let value = |ty, value| DenseElements::splat(ty, &[], value).map(|x| x.get(0));
    assert_eq!(value(ElementType::I8, Scalar::Int(200)), Ok(Scalar::Int(-56)));
    assert_eq!(value(ElementType::U8, Scalar::Float(-1.5)), Ok(Scalar::Int(255)));
    assert_eq!(value(ElementType::BOOL, Scalar::Int(2)), Ok(Scalar::Bool(false)));
    assert!(matches!(value(ElementType::I32, Scalar::Float(f64::NAN)), Err(TensorError::Undefined(_))));
}

#[test]
fn npy_reads_fortran_order_and_big_endian() {
    let header = b"{'descr': '>i2', 'fortran_order': True, 'shape': (2, 3), }\n";
    let file =
        [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header, &[0, 1, 0, 4, 0, 2, 0, 5, 0, 3, 1, 0]];
    let expected = DenseElements::from_vec(&[2, 3], vec![1i16, 2, 3, 4, 5, 256]);
    assert_eq!(read_npy(&file.concat(), None), expected);
}
