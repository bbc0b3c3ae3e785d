use super::*;
use k8s_api::client::{Process, ProcessReader};
use k8s_tests::relay::Fault;
use std::io;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::{sleep, timeout};

async fn spawn(pods: &Api<Pod>, script: &str) -> Process {
    pods.exec("a", ["sh", "-c", script])
        .stdin(true)
        .spawn()
        .await
        .unwrap()
}

async fn expect(reader: &mut Option<ProcessReader>, text: &str) {
    let mut bytes = vec![0; text.len()];
    reader
        .as_mut()
        .unwrap()
        .read_exact(&mut bytes)
        .await
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&bytes), text);
}

async fn rest(reader: &mut Option<ProcessReader>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader
        .as_mut()
        .unwrap()
        .read_to_end(&mut bytes)
        .await
        .map(|_| bytes)
}

on_a_node! {
    async fn one_call_gives_both_outputs_and_the_exit_code() {
        let scene = Scene::idle().await;
        for pods in [scene.pods.clone(), scene.on_v4()] {
            for code in [0, 1, 42, 255] {
                let script = format!(r"printf '%s\377' $1; echo err >&2; exit {code}");
                let output = pods.exec("a", ["sh", "-c", &script, "sh", "a&b=$(c)"]).await.unwrap();
                assert_eq!(output.stdout, b"a&b=$(c)\xff");
                assert_eq!((&output.stderr[..], output.exit_code), (&b"err\n"[..], code));
            }
            let killed = pods.exec("a", ["sh", "-c", "kill -9 $$"]).await.unwrap();
            assert_eq!(killed.exit_code, 137);
            let unheard = pods.exec("a", ["sh", "-c", "exit 3"]).stdin(true).stdout(false).stderr(false);
            assert_eq!(unheard.spawn().await.unwrap().wait().await.unwrap(), 3);
            assert_fails(pods.exec("a", ["absent"]).await, ErrorKind::InternalError, "executable file not found");
            assert_fails(pods.exec("a", ["true"]).container("b").await, ErrorKind::BadRequest, "container b");
        }
        let slow = scene.pods.exec("a", ["sleep", "60"]).timeout(Duration::from_secs(2));
        assert_fails(slow.await, ErrorKind::Timeout, "may have taken effect");
        let small = Client::new(config().with_object_size_limit(100_000)).unwrap();
        let endless = small.api::<Pod>().namespace(&scene.namespace).exec("a", ["yes"]);
        assert_fails(endless.await, ErrorKind::TooLarge, "100000 bytes");
    }

    async fn input_arrives_whole_and_is_closed() {
        let scene = Scene::idle().await;
        // More than a server takes in one message.
        let counted = scene.pods.exec("a", ["wc", "-c"]).input(vec![7; 34 << 20]).await.unwrap();
        assert_eq!(counted.stdout, b"35651584\n");
        let input = noise(1 << 20);
        let echo = scene.pods.exec("a", ["cat"]).input(input.clone()).await.unwrap();
        assert!(echo.stdout == input);
        assert_eq!(scene.pods.exec("a", ["cat"]).stdin(true).await.unwrap().stdout, b"");
        let unread = scene.pods.exec("a", ["sh", "-c", "sleep 1; exit 4"]).input(vec![0; 50_000]);
        assert_eq!(unread.await.unwrap().exit_code, 4);

        let mut process = spawn(&scene.pods, "cat; echo closed").await;
        let mut stdin = process.stdin.take().unwrap();
        stdin.write_all(b"ping").await.unwrap();
        expect(&mut process.stdout, "ping").await;
        stdin.shutdown().await.unwrap();
        assert_eq!(rest(&mut process.stdout).await.unwrap(), b"closed\n");
        assert_eq!(stdin.write(b"x").await.unwrap_err().kind(), io::ErrorKind::BrokenPipe);
        assert_eq!(process.wait().await.unwrap(), 0);
    }

    async fn version_4_takes_input_but_cannot_close_it() {
        let scene = Scene::idle().await;
        let pods = scene.on_v4();
        let mut process = spawn(&pods, "read line; echo $line; read line").await;
        let stdin = process.stdin.as_mut().unwrap();
        stdin.write_all(b"ping\n").await.unwrap();
        assert_eq!(stdin.shutdown().await.unwrap_err().kind(), io::ErrorKind::Unsupported);
        expect(&mut process.stdout, "ping\n").await;
        assert_fails(pods.exec("a", ["cat"]).input("x").await, ErrorKind::Protocol, "cannot be closed");
    }

    async fn a_terminal_has_the_size_that_it_is_told() {
        let scene = Scene::idle().await;
        let script = "for size in '33 101' '40 120'; do until [ \"$(stty size)\" = \"$size\" ]; do sleep 0.1; done 2>/dev/null; echo $size >&2; done";
        let call = scene.pods.exec("a", ["sh", "-c", script]).stdin(true).tty(true);
        let mut process = call.spawn().await.unwrap();
        assert!(process.stderr.is_none());
        let terminal = process.terminal.take().unwrap();
        for (columns, rows) in [(101, 33), (120, 40)] {
            terminal.resize(columns, rows);
            expect(&mut process.stdout, &format!("{rows} {columns}\r\n")).await;
        }
        assert_eq!(process.wait().await.unwrap(), 0);
    }

    async fn an_unread_output_does_not_hold_up_the_other() {
        let scene = Scene::idle().await;
        let flood = |bytes: usize| format!("head -c {bytes} /dev/zero >&2; sleep 1; echo done");
        let mut process = spawn(&scene.pods, &flood(3_000_000)).await;
        assert_eq!(rest(&mut process.stdout).await.unwrap(), b"done\n");
        assert_eq!(rest(&mut process.stderr).await.unwrap().len(), 3_000_000);

        let mut process = spawn(&scene.pods, &flood(30_000_000)).await;
        assert_eq!(rest(&mut process.stdout).await.unwrap(), b"done\n");
        let mut kept = Vec::new();
        let outcome = process.stderr.take().unwrap().read_to_end(&mut kept).await;
        assert_fails(outcome, ErrorKind::TooLarge, "was dropped");
        assert!((4 << 20..5 << 20).contains(&kept.len()), "{}", kept.len());

        let mut process = spawn(&scene.pods, &flood(30_000_000)).await;
        expect(&mut process.stderr, "\0").await;
        assert_eq!(process.wait().await.unwrap(), 0);
    }

    async fn a_wait_can_be_given_up_and_repeated() {
        let scene = Scene::idle().await;
        let mut process = spawn(&scene.pods, "cat; echo done; exit 5").await;
        let stdin = process.stdin.take();
        timeout(Duration::from_millis(300), process.wait()).await.unwrap_err();
        drop(stdin);
        assert_eq!((process.wait().await.unwrap(), process.wait().await.unwrap()), (5, 5));
        assert_eq!(rest(&mut process.stdout).await.unwrap(), b"done\n");
    }

    async fn a_reader_that_pauses_holds_the_process_back_and_loses_nothing() {
        let scene = Scene::idle().await;
        let mut process = spawn(&scene.pods, "head -c 100000000 /dev/zero; touch /tmp/written; read line").await;
        let (mut stdout, mut stderr) = (process.stdout.take().unwrap(), process.stderr.take());
        let other = tokio::spawn(async move { rest(&mut stderr).await });
        stdout.read_u8().await.unwrap();
        sleep(Duration::from_secs(3)).await;
        assert_eq!(scene.sh("ls /tmp").await, "");
        let length = tokio::io::copy(&mut stdout.take(99_999_999), &mut tokio::io::sink()).await;
        assert_eq!(length.unwrap(), 99_999_999);
        process.wait().await.unwrap();
        assert_eq!(other.await.unwrap().unwrap(), b"");
    }

    async fn a_stopped_container_is_an_error() {
        let mut spec = pod_spec("sleep 3600");
        let mut brief = pod_spec("true")["containers"][0].take();
        brief["name"] = "brief".into();
        spec["initContainers"] = json!([brief]);
        let scene = Scene::with(spec).await;
        for pods in [scene.pods.clone(), scene.on_v4()] {
            let outcome = pods.exec("a", ["true"]).container("brief").await;
            assert_fails(outcome, ErrorKind::InternalError, "container not found");
        }
    }

    async fn a_process_whose_pod_is_deleted_does_not_succeed() {
        let scene = Scene::idle().await;
        let mut process = spawn(&scene.pods, "echo up; sleep 3600").await;
        expect(&mut process.stdout, "up\n").await;
        scene.delete_pod().await;
        assert_eq!(process.wait().await.unwrap(), 137);
    }

    async fn a_broken_or_dead_connection_is_an_error_and_a_quiet_one_is_not() {
        let scene = Scene::idle().await;
        let patience = Duration::from_secs(4);
        let (relay, pods) = scene.relayed(config().with_dead_connection_timeout(patience)).await;
        // While a process leaves its input unread, the server answers no ping.
        let deaf = pods.exec("a", ["sh", "-c", "sleep 7; wc -c"]).input(vec![0; 30 << 20]);
        let (deaf, quiet) = tokio::join!(deaf, pods.exec("a", ["sleep", "7"]));
        assert_eq!(deaf.unwrap().stdout, b"31457280\n");
        assert_eq!(quiet.unwrap().exit_code, 0);

        for (fault, kind) in [(Fault::Reset, ErrorKind::Network), (Fault::Silence, ErrorKind::Timeout)] {
            let mut process = spawn(&pods, "echo up; sleep 3600").await;
            expect(&mut process.stdout, "up\n").await;
            relay.strike(fault);
            drop(process.stdin.as_mut().unwrap().write_all(b"typed").await);
            assert_fails(rest(&mut process.stdout).await, kind, "pods/exec");
            assert_fails(process.wait().await, kind, "may have taken effect");
        }
    }

    async fn attach_talks_to_the_main_process() {
        let mut spec = pod_spec("while read line && [ $line != end ]; do echo out $line; echo err $line >&2; done");
        spec["containers"][0]["stdin"] = true.into();
        let scene = Scene::with(spec).await;
        let talk = async |pods: &Api<Pod>, word: &str| {
            let mut process = pods.attach("a").stdin(true).await.unwrap();
            let mut stdin = process.stdin.take().unwrap();
            // The runtime connects the outputs a moment after it has answered.
            sleep(Duration::from_secs(1)).await;
            stdin.write_all(format!("{word}\n").as_bytes()).await.unwrap();
            expect(&mut process.stdout, &format!("out {word}\n")).await;
            expect(&mut process.stderr, &format!("err {word}\n")).await;
            (process, stdin)
        };
        drop(talk(&scene.on_v4(), "four").await);
        let (mut process, mut stdin) = talk(&scene.pods, "five").await;
        // Only now, since containerd drops one output as soon as the other ends.
        stdin.write_all(b"end\n").await.unwrap();
        assert_eq!(process.wait().await.unwrap(), 0);
    }
}
