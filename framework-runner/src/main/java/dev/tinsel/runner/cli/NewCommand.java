package dev.tinsel.runner.cli;

import dev.tinsel.runner.core.catalog.DayArguments;
import dev.tinsel.runner.core.input.InputFolder;
import dev.tinsel.runner.scaffold.NewFiles;
import dev.tinsel.runner.scaffold.NewProject;
import dev.tinsel.runner.scaffold.PlainDay;
import dev.tinsel.runner.scaffold.Scaffold;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.ShellWords;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Workspace;
import java.util.List;
import javax.inject.Inject;

/** {@code tinsel new}. */
final class NewCommand implements Command {
    private static final Option<Boolean> MAVEN =
            Option.flag("--maven", "Write a Maven project with a test, not a single file.");

    private final DayArguments dates;
    private final EventCalendar calendar;
    private final PlainDay plainDay;
    private final InputFolder inputFolder;
    private final NewProject newProject;
    private final NewFiles files;
    private final Workspace workspace;
    private final Terminal terminal;

    @Inject
    NewCommand(
            DayArguments dates,
            EventCalendar calendar,
            PlainDay plainDay,
            InputFolder inputFolder,
            NewProject newProject,
            NewFiles files,
            Workspace workspace,
            Terminal terminal) {
        this.dates = dates;
        this.calendar = calendar;
        this.plainDay = plainDay;
        this.inputFolder = inputFolder;
        this.newProject = newProject;
        this.files = files;
        this.workspace = workspace;
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.words(
                        "YEAR/DAY [TITLE]",
                        "1..*",
                        "The day: a plain class, or with a title a full Puzzle. A number alone is a day of your latest year.")
                .options(MAVEN)
                .examples(
                        "  tinsel new 2021/15",
                        "  tinsel new 16",
                        "  tinsel new 2021/15 Chiton",
                        "  tinsel new 2024/16 \"Reindeer Maze\" --maven");
    }

    @Override
    public int run(Arguments arguments) {
        List<String> words = DayArguments.joined(arguments.words());
        Day day = dates.dayOf(words.get(0)).orElseThrow(() -> noDay(words.get(0)));
        // Refuses a day that will never come. One that is still locked may be written.
        calendar.untilUnlock(day);
        String title = String.join(" ", words.subList(1, words.size()));
        if (title.isBlank() && !arguments.get(MAVEN)) {
            terminal.print("Wrote " + String.join(" and ", plainDay.write(day)) + "."
                    + (inputFolder.lacks(day) ? " The input goes in " + inputFolder.pathOf(day) + "." : "")
                    + " Run it with:\n  tinsel run " + day + " --watch");
            if (newProject.isPossible()) {
                terminal.note("For completion in an IDE, and libraries, make this folder a project: tinsel init");
            }
            return 0;
        }
        Scaffold scaffold = new Scaffold(files, day, title);
        if (arguments.get(MAVEN)) {
            String project = scaffold.writeMavenProject();
            String typed = ShellWords.quote(workspace.fromHere(project));
            terminal.print("Wrote " + project + "/. Build and run it with:\n  mvn -f " + typed
                    + " package\n  tinsel run " + day + " --plugins " + typed + "/target\nIts jar, " + project
                    + ".jar, can also be dropped into plugins/.");
        } else {
            terminal.print("Wrote " + scaffold.writeSingleFile() + ". Run it with:\n  tinsel run " + day);
        }
        inputFolder.keepOutOfGit(day);
        return 0;
    }

    private static UserError noDay(String word) {
        String why = DayArguments.numberOf(word).isPresent()
                ? "needs a year, since you have no day yet to take one from"
                : "is no day";
        return new UserError("\"" + word + "\" " + why + ". Write it like 2021/15.");
    }
}
