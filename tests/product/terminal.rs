//! What only happens at a terminal, in a real pseudo-terminal.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::pictures::{ISLAND, turning_right};
use crate::support::{Desk, GRIDSTEP, edited, has, wait_until};

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    shell: Box<dyn Child + Send + Sync>,
    parser: Arc<Mutex<vt100::Parser>>,
}

fn cells(count: u16) -> NonZeroU16 {
    count.try_into().unwrap()
}

impl Terminal {
    /// Runs a shell line in an 80 x 24 window, then says how it ended and whether the terminal's
    /// settings are what they were.
    fn run(desk: &Desk, line: &str) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        // macOS sets PENDIN by itself when raw mode ends, and a test may resize the window.
        let settings = r#""$(stty -a | sed -e 1d -e 's/-*pendin//')""#;
        let script = format!(
            "before={settings}; {line}; status=$?; [ \"$before\" = {settings} ] && echo restored $status; read -r _"
        );
        let mut command = CommandBuilder::from_argv(["sh", "-c", &script].map(Into::into).into());
        [("GRIDSTEP", GRIDSTEP), ("GRIDSTEP_LANG", "en"), ("TERM", "xterm")]
            .into_iter()
            .for_each(|(name, value)| command.env(name, value));
        command.cwd(desk.path(""));
        let shell = pair.slave.spawn_command(command).unwrap();
        let parser = Arc::new(Mutex::new(vt100::Parser::new(cells(24), cells(80), 0)));
        let (mut output, screen, mut buffer) =
            (pair.master.try_clone_reader().unwrap(), Arc::clone(&parser), [0; 4096]);
        std::thread::spawn(move || {
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                screen.lock().unwrap().process(&buffer[..length]);
            }
        });
        Self { keys: pair.master.take_writer().unwrap(), master: pair.master, shell, parser }
    }

    fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    fn expect(&mut self, keys: &str, words: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
        wait_until(words, || self.screen().contents().contains(words));
    }

    fn resize(&self, rows: u16, cols: u16) {
        self.parser.lock().unwrap().screen_mut().set_size(cells(rows), cells(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    fn expect_restored(&mut self, keys: &str, status: i32) {
        self.expect(keys, &format!("restored {status}"));
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.shell.kill();
    }
}

#[test]
fn the_stepper_takes_its_input_on_stdin_and_its_keys_from_the_terminal() {
    let desk = Desk::new();
    let mut terminal =
        Terminal::run(&desk, "echo C6 B7 5 LT LT L L RB | \"$GRIDSTEP\" trace king -i");
    for (keys, words) in [
        ("", "q quit"),
        ("\x1b[C", "the king steps to B7"),
        ("\x1b[D", "Step 0 of 5"),
        ("n", "the stone at A8 would leave"),
        ("n", "Step 4 of 5"),
        ("p", "Step 2 of 5"),
        ("\x1b[F", "Answer: B6 A8"),
        ("\x1b[H", "Step 0 of 5"),
        ("- ", "playing, 1 a second"),
        ("+++", "Answer: B6 A8"),
    ] {
        terminal.expect(keys, words);
    }
    terminal.expect_restored("q", 0);
}

#[test]
fn the_stepper_fits_a_large_map_and_survives_resizing() {
    let desk = Desk::new();
    let (sea, land) = ("1".repeat(50) + "\n", format!("1{}1\n", "0".repeat(48)));
    desk.write("map", format!("50 50\n47 47 0\n{sea}{}{sea}", land.repeat(48)));
    let mut terminal = Terminal::run(&desk, "\"$GRIDSTEP\" trace explorer map -i --lang ko");
    terminal.expect("", "q 끝내기");
    assert!(
        terminal
            .screen()
            .contents()
            .lines()
            .any(|line| line.contains("47  ") && line.contains('^'))
    );
    terminal.resize(3, 14);
    terminal.expect("", "작습니다");
    terminal.resize(62, 170);
    terminal.expect("", " 0  1  2  3 ");
    terminal.expect_restored("\x03", 0);
}

#[test]
fn the_stepper_restores_the_terminal_when_it_is_terminated() {
    let desk = Desk::new();
    let mut terminal =
        Terminal::run(&desk, "sh -c 'echo $$ > id; exec \"$GRIDSTEP\" trace king --example -i'");
    terminal.expect("", "q quit");
    assert!(
        std::process::Command::new("kill").arg(desk.read("id").trim()).status().unwrap().success()
    );
    terminal.expect_restored("", 130);
}

#[test]
fn a_typed_input_is_answered_without_an_end_of_file() {
    let desk = Desk::new();
    let mut terminal = Terminal::run(&desk, "\"$GRIDSTEP\" solve traveler");
    terminal.expect("", "paste the input");
    terminal.expect("5\nR R R U D D\n", "3 4\nrestored 0");
}

#[test]
fn a_slow_check_shows_a_bar_and_then_clears_it() {
    if has("py") {
        let desk = Desk::new();
        desk.write(
            "my.py",
            edited(
                "knight",
                "py",
                &[("print(count)", "__import__('time').sleep(0.06); print(count)")],
            ),
        );
        let mut terminal = Terminal::run(&desk, "\"$GRIDSTEP\" check knight my.py -j 1 --fresh");
        terminal.expect("", "Checking [");
        terminal.expect("", "restored 0");
        assert!(terminal.screen().contents().starts_with("AC  my.py is right on all 64 inputs"));
    }
}

#[test]
fn watching_keeps_the_verdict_in_the_window() {
    if has("py") {
        let desk = Desk::new();
        desk.write("my.py", edited("knight", "py", &[("r <= 8", "r < 8")]));
        let line = "sh -c 'echo $$ > id; exec \"$GRIDSTEP\" check knight my.py -w -v --no-lines'";
        let mut terminal = Terminal::run(&desk, line);
        terminal.expect("", "WA  my.py has a fault\nWatching");
        desk.write("my.py", edited("knight", "py", &[]));
        terminal
            .expect("", "Fixed: An edge of the board is in the wrong place\nAC  my.py is right");
        let stopped = std::process::Command::new("kill").arg(desk.read("id").trim()).status();
        assert!(stopped.unwrap().success());
        terminal.expect_restored("", 130);
    }
}

#[test]
fn the_stepper_follows_a_program_to_its_first_difference() {
    if !has("py") {
        return;
    }
    let desk = turning_right();
    let line = format!("\"$GRIDSTEP\" trace explorer --input '{ISLAND}' --program my.py -i");
    let mut terminal = Terminal::run(&desk, &line);
    for (keys, words) in [
        ("", ">   1 | n, m"),
        ("\x1b[C", "n = 4"),
        ("d", "should go west"),
        ("o", "<b>turned<U+001B>"),
        ("\x1b[F", "Your program prints"),
    ] {
        terminal.expect(keys, words);
    }
    terminal.expect_restored("q", 0);
}

#[test]
fn the_first_counterexample_is_shown_before_the_report() {
    if has("py") {
        let desk = Desk::new();
        // The inputs that never end keep the check going, with the counterexample on the screen.
        let faults = [("str(y)", "str(y + 1)"), ("for x, y", "while n == '50': pass\nfor x, y")];
        desk.write("my.py", edited("king", "py", &faults));
        let mut terminal =
            Terminal::run(&desk, "\"$GRIDSTEP\" check king my.py --tle=1 --no-hints");
        terminal.expect("", "fails on this input");
        terminal.expect_restored("", 1);
    }
}
