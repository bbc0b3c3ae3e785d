#![no_main]

use k8s_runtime::Quantity;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(quantity) = k8s_fuzz::printed_and_parsed::<Quantity>(text) else {
        return;
    };
    assert_eq!(quantity.normalized(), quantity);
    assert_eq!(&quantity * 3 - &quantity, &quantity + &quantity);
    // Another spelling of a number with thousands of digits may pass the limit on length.
    if quantity.to_f64().is_finite() {
        assert_eq!(quantity.canonical().parse(), Ok(quantity));
    }
});
