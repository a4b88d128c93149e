//! A server on loopback that stands in for the publishers, and can misbehave as theirs may.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

#[derive(Clone)]
pub enum Reply {
    File(Vec<u8>),
    Status(u16),
    /// Promises the whole file, and closes before its last row.
    Cut(Vec<u8>),
    /// Never answers.
    Silence,
    /// Starts the file, and never goes on.
    Stall,
}

#[derive(Default)]
struct State {
    replies: BTreeMap<String, Reply>,
    user_agents: BTreeMap<String, String>,
}

pub struct Server {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
}

impl Server {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self {
            address: listener.local_addr().unwrap(),
            state: Arc::default(),
        };
        let state = Arc::clone(&server.state);
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = Arc::clone(&state);
                thread::spawn(move || answer(&stream, &state));
            }
        });
        server
    }

    pub fn url(&self, name: &str) -> String {
        format!("http://{}/{name}", self.address)
    }

    pub fn serve(&self, name: &str, reply: Reply) {
        self.state
            .lock()
            .unwrap()
            .replies
            .insert(name.to_owned(), reply);
    }

    /// `None` for a file that nobody has asked for.
    pub fn user_agent(&self, name: &str) -> Option<String> {
        self.state.lock().unwrap().user_agents.get(name).cloned()
    }
}

fn answer(mut stream: &TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let name = request[0]
        .split(' ')
        .nth(1)
        .unwrap()
        .trim_start_matches('/');
    let user_agent = request
        .iter()
        .find_map(|line| line.strip_prefix("user-agent: "));
    let reply = {
        let mut state = state.lock().unwrap();
        let user_agent = user_agent.unwrap_or_default().to_owned();
        state.user_agents.insert(name.to_owned(), user_agent);
        state.replies[name].clone()
    };

    let mut send = |status: u16, length: usize, body: &[u8]| {
        write!(
            stream,
            "HTTP/1.1 {status} Made up\r\nContent-Length: {length}\r\n\r\n"
        )?;
        stream.write_all(body)
    };
    match reply {
        Reply::File(body) => return send(200, body.len(), &body),
        Reply::Status(status) => return send(status, 0, b""),
        Reply::Cut(body) => {
            let last_row = body
                .trim_ascii_end()
                .iter()
                .rposition(|&byte| byte == b'\n');
            return send(200, body.len(), &body[..=last_row.unwrap()]);
        }
        Reply::Stall => send(200, 100, b"Date,")?,
        Reply::Silence => {}
    }
    // Holds the connection until the client gives up.
    io::copy(&mut stream, &mut io::sink()).map(drop)
}
