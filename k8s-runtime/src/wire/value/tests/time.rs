use crate::{Duration, MicroTime, Time};
use fastrand::Rng;
use jiff::Timestamp;

#[test]
fn times_are_written_in_utc_at_their_precision() {
    for (text, seconds, fraction) in [
        ("2026-01-01T01:30:00+02:00", "2025-12-31T23:30:00", "000000"),
        (
            "2024-02-29T23:00:00.5-01:00",
            "2024-03-01T00:00:00",
            "500000",
        ),
        (
            "1969-12-31T23:59:59.9999999Z",
            "1969-12-31T23:59:59",
            "999999",
        ),
        ("0000-01-01T00:00:00Z", "0000-01-01T00:00:00", "000000"),
        ("9999-12-31T23:59:59Z", "9999-12-31T23:59:59", "000000"),
    ] {
        let (time, micro): (Time, MicroTime) = (text.parse().unwrap(), text.parse().unwrap());
        assert_eq!(time.to_string(), format!("{seconds}Z"));
        assert_eq!(micro.to_string(), format!("{seconds}.{fraction}Z"));
        assert_eq!(Time::from(micro), time);
    }
    assert!("0001-01-01T00:00:00Z".parse::<Time>().unwrap().is_zero());
}

#[test]
fn other_times_are_refused() {
    for text in [
        "",
        "2026-01-31",
        "2026-01-31T08:00:00",
        "2026-01-31 08:00:00Z",
        "2026-02-29T08:00:00Z",
        "2026-01-31T24:00:00Z",
        "2026-01-31T08:00:60Z",
        "2026-01-31T08:00:00.Z",
        "2026-01-31T08:00:00+0100",
        "9999-12-31T23:59:59-01:00",
    ] {
        assert!(text.parse::<Time>().is_err(), "{text}");
    }
    assert_eq!(Time::from_unix_seconds(i64::MAX), None);
}

#[test]
fn times_agree_with_jiff() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..2000 {
        let micros = rng.i64(-62_167_219_200_000_000..253_400_000_000_000_000);
        let timestamp = Timestamp::from_microsecond(micros).unwrap();
        let time = MicroTime::from(timestamp);
        assert_eq!(
            (time.unix_micros(), time.to_timestamp()),
            (micros, timestamp)
        );
        assert_eq!(time.to_string(), format!("{timestamp:.6}"));
        assert_eq!(timestamp.to_string().parse(), Ok(time));
    }
}

#[test]
fn durations_are_read_and_written_as_in_go() {
    for (text, nanos, written) in [
        ("0", 0, "0s"),
        ("+999ns", 999, "999ns"),
        ("1.5us", 1500, "1.5µs"),
        (".25s", 250_000_000, "250ms"),
        ("-100s", -100_000_000_000, "-1m40s"),
        ("1.5h", 5_400_000_000_000, "1h30m0s"),
        ("1ns1m", 60_000_000_001, "1m0.000000001s"),
        (
            "-9223372036854775808ns",
            i64::MIN,
            "-2562047h47m16.854775808s",
        ),
    ] {
        let duration: Duration = text.parse().unwrap();
        assert_eq!(
            (duration.as_nanos(), &*duration.to_string()),
            (nanos, written)
        );
    }
    let endless = format!("-{0}h{0}h", "9".repeat(50));
    for text in [
        "",
        "-",
        "1",
        "s",
        ".s",
        "1d",
        "1 s",
        "1.2.3s",
        "1h-1m",
        "9223372036854775808ns",
        &endless,
    ] {
        assert!(text.parse::<Duration>().is_err(), "{text}");
    }
}

#[test]
fn durations_read_back_and_convert() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..2000 {
        let duration = Duration::from_nanos(rng.i64(..) >> rng.u32(..64));
        assert_eq!(duration.to_string().parse(), Ok(duration));
        assert_eq!(
            jiff::SignedDuration::from(duration).try_into(),
            Ok(duration)
        );
        assert_eq!(
            duration.to_std().map(Duration::try_from),
            (duration.as_nanos() >= 0).then_some(Ok(duration))
        );
    }
    assert!(Duration::try_from(std::time::Duration::MAX).is_err());
}
