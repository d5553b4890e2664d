from paper import Pdf


def sides(club):
    fixtures = (each for each in club.ask("fixtures") if each["away"])
    return {
        (each["round"], frozenset([each["home"], each["away"]])): {
            each[end]: each[f"{end}_side"] for end in ("home", "away")
        }
        for each in fixtures
    }


def test_a_redraw_keeps_the_sides_of_a_match_that_stays_and_lists_the_play_offs(club):
    scenarios = "[regulation, last-train, thin-red-line]"
    club.edit(teams="[A, B, C, D, E, F]", pitches=2, playoffs=4, scenarios=scenarios).build()
    club.play(1)
    club.edit(teams="[A, B, C, D, E, F, G]")
    before, said, after = sides(club), club.do("redraw"), sides(club)
    staying = [match for match in before.keys() & after.keys() if match[0] == 3]
    assert staying
    assert all(before[match] == after[match] for match in staying)
    assert "Final: was" in said


def test_a_correction_that_a_later_result_rests_on_names_that_result(club):
    club.edit(schedule="knockout").play(1, 2)
    said = club.do("result", "A", "D", "4-10", "--replace", status=1)
    assert "A v B (Final) was played because of this result" in said


def test_part_of_a_name_is_enough_for_a_suggestion(club):
    club.edit(teams="[The Vicar's Own Volunteers, B]")
    assert "did you mean The Vicar's Own Volunteers?" in club.do("result", "vicar", "B", "10-4", status=1)


def test_a_poster_names_a_team_with_a_walkover(club):
    club.edit(times='["19:30"]', withdrawn="{D: 1}").build("rounds")
    assert "Walkover:" in Pdf("out/round-02.pdf").texts[0]


def test_a_poster_gives_no_bye_to_a_team_that_has_left(club):
    club.edit(teams="[A, B, C, D, E]", times='["19:30"]', withdrawn="{C: 1}").build("rounds")
    [number] = {1, 2, 3, 4, 5} - {each["round"] for each in club.ask("fixtures") if not each["away"]}
    posters = {each: Pdf(f"out/round-0{each}.pdf").texts[0] for each in range(1, 6)}
    assert number > 1
    assert [each for each, text in posters.items() if "Bye:" not in text] == [number]


def test_a_slip_says_who_is_at_home_and_can_give_the_win_to_either(club):
    club.edit(scenarios="thin-red-line").build("rounds")
    assert all(words in Pdf("out/round-01.pdf") for words in ("(home)", "(away)", "home win"))


def test_a_table_marks_a_champion_who_is_not_top(club):
    club.edit(teams="[A, B, C, D]", playoffs=2).play(1, 2, 3)
    club.do("result", "B", "A", "10-4", "--round", 4)
    [line] = (each for each in club.do("standings").splitlines() if "Champions" in each and each.split()[0].isdecimal())
    assert line.split()[:2] == ["2", "B"]


def test_a_round_in_two_sittings_is_not_given_one_time(club):
    club.edit(teams="[A, B, C, D]", pitches=1, start="2027-01-05", times="['19:00', '20:30']").build()
    assert "5 January 2027 · from 19:00" in Pdf("out/season.pdf")


def test_the_last_match_of_a_round_needs_no_poster(club):
    club.edit(teams="[A, B, C, D]").do("result", *club.pairs(1)[0][1:], "10-4")
    club.build("rounds")
    assert "Pairings" not in Pdf("out/round-01.pdf").bookmarks and "Pairings" in Pdf("out/round-02.pdf").bookmarks


def test_a_knock_out_says_who_is_out(club):
    club.edit(teams="[A, B, C, D]", schedule="knockout").play(1)
    assert club.do("standings").count("knocked out") == 2


def test_a_printed_match_whose_rules_alone_have_changed_says_so(club):
    club.edit(teams="[A, B, C, D]").build()
    club.play(1)
    said = club.edit(scenarios="[{based_on: regulation, name: Regulation Match, star_players: true}]").build()
    assert "Round 2: the rules of Regulation Match have changed." in said
