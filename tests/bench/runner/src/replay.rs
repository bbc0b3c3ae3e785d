//! A server that sends prepared bytes, for inputs too large to load into a real one.

use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpListener;

/// A body of this type is left open, as a server leaves a watch.
pub const PROTOBUF_WATCH: &str = "application/vnd.kubernetes.protobuf;stream=watch";

/// Answers every request with `body`, in the 16 kB pieces that TLS would make of it.
pub fn serve(content_type: &'static str, body: Vec<u8>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut socket in listener.incoming().map(Result::unwrap) {
            let mut head = BufReader::new(&socket).lines();
            while !head.next().unwrap().unwrap().is_empty() {}
            let head = format!(
                "HTTP/1.1 200 OK\r\ncontent-type: {content_type}\r\ntransfer-encoding: chunked\r\n\r\n"
            );
            socket.write_all(head.as_bytes()).unwrap();
            for piece in body.chunks(16 << 10) {
                let size = format!("{:x}\r\n", piece.len());
                socket
                    .write_all(&[size.as_bytes(), piece, b"\r\n"].concat())
                    .unwrap();
            }
            if content_type == PROTOBUF_WATCH {
                // Until the probe ends.
                let _ = io::copy(&mut socket, &mut io::sink());
            } else {
                socket.write_all(b"0\r\n\r\n").unwrap();
            }
        }
    });
    url
}
