use crate::Desk;

#[test]
fn a_route_is_saved_as_a_script_that_wins() {
    let desk = Desk::with(&[("tower.txt", "*...E\n.....\n.---.\n.....\nP..^.\n#####")]);
    for game in ["robot", "platformer"] {
        desk.run(&format!("solve {game} --level tower.txt --save-inputs route"))
            .ended(0, &["A route of"]);
        let trace = desk
            .run(&format!("play {game} --level tower.txt --inputs route --headless --trace -"))
            .json();
        assert_eq!(trace[trace.len() - 1]["game"]["won"], true);
    }
    desk.run("solve robot --level tower.txt --save-inputs tower.txt").ended(1, &["overwrite"]);
    desk.run("solve anansi --level practice").ended(2, &["robot"]);
}

#[test]
fn no_route_is_status_4_and_giving_up_is_status_3() {
    let desk = Desk::with(&[("vault.txt", "...###\nP.E#*#\n######")]);
    desk.run("solve robot --level vault.txt --save-inputs route")
        .ended(4, &["no route", "(72, 24)"]);
    desk.run("solve robot --level pistons --save-inputs route --seconds 0").ended(3, &["gave up"]);
    desk.run("solve robot --level pistons --save-inputs route --memory 1")
        .ended(3, &["gave up", "--memory"]);
    assert!(!desk.path("route").exists());
}
