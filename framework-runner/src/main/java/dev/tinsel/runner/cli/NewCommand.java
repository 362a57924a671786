package dev.tinsel.runner.cli;

import dev.tinsel.runner.scaffold.Scaffold;
import dev.tinsel.runner.workspace.Day;
import dev.tinsel.runner.workspace.UserError;
import java.util.List;

/** {@code tinsel new}. */
final class NewCommand implements Command {
    @Override
    public void declare(Syntax syntax) {
        syntax.words("YEAR/DAY [TITLE]", "1..*", "The day, and its title if you know it.")
                .flag("--maven", "Write a Maven project with a test, not a single file.")
                .examples("  tinsel new 2021/15 Chiton", "  tinsel new 2024/16 \"Reindeer Maze\" --maven");
    }

    @Override
    public int run(Invocation call) {
        List<String> words = call.words();
        Day day = Day.parse(words.get(0))
                .filter(date -> date.year() >= 1000 && date.day() >= 1 && date.day() <= 25)
                .orElseThrow(() -> new UserError(
                        "\"" + words.get(0) + "\" is no day. Write it like 2021/15, with a day from 1 to 25."));
        Scaffold scaffold = new Scaffold(call.workspace(), day, String.join(" ", words.subList(1, words.size())));
        if (call.has("--maven")) {
            String project = call.workspace().display(scaffold.writeMavenProject());
            call.terminal()
                    .print("Wrote " + project + "/. Build and run it with:\n  mvn -f " + project
                            + " package\n  tinsel run " + day + " --plugins " + project + "/target\nIts jar, " + project
                            + ".jar, can also be dropped into plugins/.");
        } else {
            call.terminal()
                    .print("Wrote " + call.workspace().display(scaffold.writeSingleFile())
                            + ". Run it with:\n  tinsel run " + day);
        }
        return 0;
    }
}
