//! The mock does what its script says, since fault tests rest on that.

use k8s_tests::mock::{Mock, Reply};
use std::time::{Duration, Instant};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

const MOMENT: Duration = Duration::from_millis(50);

async fn ask(mock: &Mock) -> TcpStream {
    let config = mock.config();
    let address = config
        .server()
        .trim_start_matches("http://")
        .trim_end_matches('/');
    let mut socket = TcpStream::connect(address).await.unwrap();
    socket
        .write_all(b"GET /a?b=c%20d HTTP/1.1\r\nconnection: close\r\n\r\n")
        .await
        .unwrap();
    socket
}

async fn read_to_end(socket: &mut TcpStream) -> String {
    let mut answer = String::new();
    socket.read_to_string(&mut answer).await.unwrap();
    answer
}

#[tokio::test]
async fn chunks_come_apart_and_after_their_delays() {
    let mock = Mock::replying([Reply::status(201)
        .after(MOMENT)
        .chunk("a")
        .pause(MOMENT)
        .chunk("bc")])
    .await;
    let start = Instant::now();
    let answer = read_to_end(&mut ask(&mock).await).await;
    assert!(start.elapsed() >= 2 * MOMENT);
    assert!(answer.starts_with("HTTP/1.1 201"), "{answer}");
    assert!(
        answer.ends_with("\r\n\r\n1\r\na\r\n2\r\nbc\r\n0\r\n\r\n"),
        "{answer}"
    );
    assert_eq!(mock.take_request().parameter("b").as_deref(), Some("c d"));
}

#[tokio::test]
async fn a_cut_keeps_what_came_before_and_a_hang_up_sends_nothing() {
    let mock = Mock::replying([Reply::status(200).chunk("a").cut(), Reply::hang_up()]).await;
    let answer = read_to_end(&mut ask(&mock).await).await;
    assert!(answer.ends_with("\r\n\r\n1\r\na\r\n"), "{answer}");
    assert_eq!(read_to_end(&mut ask(&mock).await).await, "");
}

#[tokio::test]
async fn a_stalled_body_stays_open_until_the_mock_is_dropped() {
    let mock = Mock::replying([Reply::status(200).stall()]).await;
    let mut socket = ask(&mock).await;
    assert_eq!(socket.read_u8().await.unwrap(), b'H');
    assert!(
        tokio::time::timeout(MOMENT, read_to_end(&mut socket))
            .await
            .is_err()
    );
    drop(mock);
    assert_eq!(read_to_end(&mut socket).await, "");
}
