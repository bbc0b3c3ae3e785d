use super::{hash, rows};
use crate::Quantity;
use fastrand::Rng;

fn quantity(text: &str) -> Quantity {
    text.parse().unwrap()
}

fn nanos_of_decimal(text: &str) -> i128 {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    format!("{whole}{fraction:0<9}").parse().unwrap()
}

#[test]
fn every_answer_of_the_server_is_ours() {
    let rows = rows(include_str!("../../../../testdata/quantities.tsv"));
    assert_eq!(rows.len(), 94);
    for [input, canonical, value, normalized] in rows {
        let Ok(read) = input.parse::<Quantity>() else {
            assert_eq!([canonical, value, normalized], ["error"; 3], "{input:?}");
            continue;
        };
        assert_eq!(read.as_str(), input.trim());
        assert_eq!(read.canonical(), canonical, "{input:?}");
        assert_eq!(read.normalized().as_str(), normalized, "{input:?}");
        assert_eq!(read.to_nanos(), Some(nanos_of_decimal(value)), "{input:?}");
        assert_eq!(
            (&read, hash(&read)),
            (&quantity(value), hash(&quantity(value)))
        );
    }
}

#[test]
fn magnitude_survives_past_the_last_suffix() {
    let large = quantity("1000E");
    assert_eq!(large.canonical(), "1e21");
    assert_eq!(large.to_nanos(), Some(10_i128.pow(30)));
    assert_eq!((large.to_i64(), large.to_f64()), (None, 1e21));
    assert_eq!(quantity("999E") + quantity("1E"), large);
    assert_eq!((quantity("7Ei") * 2).as_str(), "16140901064495857664");
    assert!(quantity("1e4000") > quantity("9e3999"));
}

#[test]
fn extreme_exponents_are_rounded_or_refused() {
    assert_eq!(quantity("1e-2147483648"), quantity("1n"));
    for text in ["1e2147483647", "1e99999999999", &"9".repeat(5000)] {
        assert!(text.parse::<Quantity>().is_err());
    }
}

#[test]
fn a_result_has_the_style_of_its_first_operand_that_is_not_zero() {
    let results = [
        (quantity("0.1") + quantity("0.2"), "300m"),
        (quantity("1Gi") + quantity("512Mi"), "1536Mi"),
        (quantity("0") + quantity("1Gi"), "1Gi"),
        (quantity("1Gi") - quantity("1G"), "73741824"),
        (quantity("1e3") * 1000, "1e6"),
        (quantity("250m") - quantity("1"), "-750m"),
        (-quantity("1Ki"), "-1Ki"),
        (["1Gi", "-1Gi", "2048"].map(quantity).iter().sum(), "2Ki"),
        (std::iter::empty::<Quantity>().sum(), "0"),
        (Quantity::from_millis(2500), "2500m"),
        (Quantity::from_bytes(3 << 20), "3Mi"),
        (Quantity::from(5000), "5k"),
    ];
    for (result, expected) in results {
        assert_eq!(result.as_str(), expected);
    }
}

#[test]
fn conversions_round_away_from_zero() {
    for (text, units, millis) in [
        ("1n", 1, 1),
        ("-1500u", -1, -2),
        ("2.5", 3, 2500),
        ("0", 0, 0),
    ] {
        assert_eq!(
            (quantity(text).to_i64(), quantity(text).to_millis()),
            (Some(units), Some(millis))
        );
    }
    assert_eq!(quantity("8Ei").to_i64(), Some(i64::MAX));
    assert_eq!(quantity("8Ei").to_millis(), None);
}

fn generated(rng: &mut Rng) -> (Quantity, i128) {
    const UNIT: i128 = 1_000_000_000;
    let suffixes = [
        ("n", 1),
        ("m", UNIT / 1000),
        ("", UNIT),
        ("G", UNIT * UNIT),
        ("Ki", UNIT << 10),
        ("Gi", UNIT << 30),
        ("e-4", 100_000),
        ("e5", UNIT * 100_000),
    ];
    let (suffix, nanos) = rng.choice(suffixes).unwrap();
    let number = i128::from(rng.i16(..) >> rng.u32(..16)) * rng.choice([1, 1000, 1024]).unwrap();
    (quantity(&format!("{number}{suffix}")), number * nanos)
}

#[test]
fn arithmetic_agrees_with_integers_and_reads_back() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1000 {
        let ((left, left_nanos), (right, right_nanos)) = (generated(&mut rng), generated(&mut rng));
        let factor = i64::from(rng.i32(..) >> rng.u32(..32));
        assert_eq!(left.cmp(&right), left_nanos.cmp(&right_nanos));
        for (result, nanos) in [
            (&left + &right, left_nanos + right_nanos),
            (&left - &right, left_nanos - right_nanos),
            (&left * factor, left_nanos * i128::from(factor)),
            (left.clone(), left_nanos),
        ] {
            for text in [result.to_string(), result.canonical()] {
                assert_eq!(
                    quantity(&text).to_nanos(),
                    Some(nanos),
                    "{left} {right} {factor}"
                );
            }
        }
    }
}
