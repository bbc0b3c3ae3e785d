//! One run of a plugin. tokio's processes would bring a signal handler into the user's program.

use std::io::{self, Read};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use serde::de::IgnoredAny;
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::{sleep, timeout};

use crate::connect::config::Cause;

const MAX_OUTPUT: usize = 1 << 20;
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Dropping it kills and reaps the plugin.
pub(super) struct Process {
    child: Child,
    chunks: Receiver<Vec<u8>>,
}

impl Process {
    /// Standard error stays the user's, since that is where a plugin prompts and explains.
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        let (sender, chunks) = mpsc::channel(8);
        let child = command.stdout(Stdio::piped()).spawn()?;
        let mut process = Self { child, chunks };
        if let Some(stdout) = process.child.stdout.take() {
            thread::Builder::new().spawn(move || forward(stdout, &sender))?;
        }
        Ok(process)
    }

    /// What the plugin printed, once it has exited successfully.
    pub(super) async fn output(mut self) -> Result<Vec<u8>, Cause> {
        let mut output = Vec::new();
        loop {
            let is_closed = match timeout(POLL_INTERVAL, self.chunks.recv()).await {
                Ok(Some(chunk)) if output.len() + chunk.len() > MAX_OUTPUT => {
                    return Err("it printed more than 1 MiB".into());
                }
                Ok(Some(chunk)) => {
                    output.extend(chunk);
                    continue;
                }
                Ok(None) => true,
                Err(_) => false,
            };
            match self.child.try_wait()? {
                Some(status) if !status.success() => {
                    return Err(format!("it failed with {status}").into());
                }
                // A browser or an agent that the plugin started may keep the pipe open for hours.
                Some(_) if is_closed || serde_json::from_slice::<IgnoredAny>(&output).is_ok() => {
                    return Ok(output);
                }
                _ if is_closed => sleep(POLL_INTERVAL).await,
                _ => {}
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn forward(mut stdout: impl Read, chunks: &Sender<Vec<u8>>) {
    let mut buffer = [0; 8192];
    loop {
        match stdout.read(&mut buffer) {
            Ok(length @ 1..) if chunks.blocking_send(buffer[..length].to_vec()).is_ok() => {}
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}
