package dev.tinsel.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.adopt.init.Proposal;
import dev.tinsel.runner.adopt.init.SettingsProposer;
import dev.tinsel.runner.scaffold.NewFiles;
import dev.tinsel.runner.scaffold.NewProject;
import dev.tinsel.runner.scaffold.ProjectChange;
import dev.tinsel.runner.scaffold.ProjectRefresh;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.GitIgnore;
import dev.tinsel.runner.support.workspace.Settings;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;

/** {@code tinsel init}. */
final class InitCommand implements Command {
    private static final Option<Optional<Integer>> YEAR =
            Option.value("--year", "YEAR", "The year of the days whose names hold none.", InitCommand::year);

    private static final int MOST_NAMES = 5;

    private final SettingsProposer proposer;
    private final NewProject newProject;
    private final ProjectRefresh refresh;
    private final NewFiles files;
    private final Terminal terminal;

    @Inject
    InitCommand(
            SettingsProposer proposer,
            NewProject newProject,
            ProjectRefresh refresh,
            NewFiles files,
            Terminal terminal) {
        this.proposer = proposer;
        this.newProject = newProject;
        this.refresh = refresh;
        this.files = files;
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.options(YEAR, Options.YES).examples("  tinsel init", "  tinsel init --year 2022 --yes");
    }

    @Override
    public int run(Arguments arguments) {
        if (newProject.isPossible()) {
            return offer(newProject.plan(), arguments);
        }
        if (!refresh.isPossible()) {
            return adopt(arguments);
        }
        Optional<ProjectChange> change = refresh.plan();
        if (change.isEmpty()) {
            terminal.print("This project is up to date. Begin a day with: tinsel start");
            return 0;
        }
        return offer(change.get(), arguments);
    }

    private int offer(ProjectChange change, Arguments arguments) {
        change.offer().forEach(terminal::print);
        announce(change.gitRules());
        if (!agrees("Write that?", arguments)) {
            return 1;
        }
        change.write().run();
        change.gitRules().write().forEach(terminal::warn);
        terminal.print("Done.");
        change.steps().forEach(terminal::print);
        return 0;
    }

    private int adopt(Arguments arguments) {
        Proposal proposal = proposer.propose(likely -> arguments.get(YEAR).orElseGet(() -> askYear(likely, arguments)));
        terminal.progress("");
        proposal.findings().forEach(terminal::print);
        String settings = proposal.files().get(Settings.FILE);
        if (settings == null) {
            throw new UserError("No day was found that can be run as it is. Run init in the project's root folder;"
                    + " docs/your-project.md shows how to write the settings, and an adapter, by hand.");
        }
        terminal.print("\n" + settings);
        if (files.exists(Settings.FILE)) {
            throw new UserError(
                    Settings.FILE + " exists, and stays as it is. Copy what you want from above, or move it away.");
        }
        announce(proposal.gitRules());
        String names = String.join(" and ", proposal.files().keySet());
        if (!agrees("Write " + names + "?", arguments)) {
            return 1;
        }
        proposal.files().forEach((name, text) -> files.createIfMissing(name, text.getBytes(UTF_8)));
        proposal.gitRules().write().forEach(terminal::warn);
        terminal.print("Wrote " + names + ".");
        proposal.steps().forEach(terminal::print);
        terminal.print("Run the days with: tinsel run");
        return 0;
    }

    private void announce(GitIgnore rules) {
        List<String> changed = rules.filesToChange();
        if (!changed.isEmpty()) {
            String more = changed.size() > MOST_NAMES ? " and " + (changed.size() - MOST_NAMES) + " more" : "";
            terminal.print(
                    "So that git takes what a clone needs, and nothing that came from the site, lines are added to: "
                            + String.join(
                                    ", ", changed.stream().limit(MOST_NAMES).toList()) + more + ".");
        }
    }

    private boolean agrees(String question, Arguments arguments) {
        boolean agreed = arguments.get(Options.YES) || terminal.confirm(question);
        if (!agreed) {
            terminal.note("Nothing was written.");
        }
        return agreed;
    }

    /** The likely year is that of the project's folder or of its other files, or 0. */
    private int askYear(int likely, Arguments arguments) {
        String reply = arguments.get(Options.YES) && likely > 0
                ? ""
                : terminal.ask("The days' names hold no year. Which is it?" + (likely > 0 ? " [" + likely + "]" : ""));
        if (reply.isEmpty() && likely == 0) {
            throw new UserError("The days' names hold no year. Give it, as in: tinsel init --year 2022");
        }
        return reply.isEmpty() ? likely : year(reply);
    }

    private static int year(String text) {
        if (!text.matches("20\\d\\d") || Integer.parseInt(text) < 2015) {
            throw new UserError("A year is 2015 or later, with four digits, not \"" + text + "\".");
        }
        return Integer.parseInt(text);
    }
}
