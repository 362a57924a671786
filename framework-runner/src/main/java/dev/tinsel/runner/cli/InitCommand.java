package dev.tinsel.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.project.init.Proposal;
import dev.tinsel.runner.project.init.SettingsProposer;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.SafeFiles;
import dev.tinsel.runner.workspace.Settings;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.Optional;
import javax.inject.Inject;

/** {@code tinsel init}. */
final class InitCommand implements Command {
    private static final Option<Optional<Integer>> YEAR =
            Option.value("--year", "YEAR", "The year of the days whose names hold none.", InitCommand::year);

    private final SettingsProposer proposer;
    private final Workspace workspace;
    private final Terminal terminal;

    @Inject
    InitCommand(SettingsProposer proposer, Workspace workspace, Terminal terminal) {
        this.proposer = proposer;
        this.workspace = workspace;
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.options(YEAR, Options.YES).examples("  tinsel init", "  tinsel init --year 2022 --yes");
    }

    @Override
    public int run(Arguments arguments) {
        Proposal proposal = proposer.propose(likely -> arguments.get(YEAR).orElseGet(() -> askYear(likely, arguments)));
        terminal.progress("");
        proposal.findings().forEach(terminal::print);
        String settings = proposal.files().get(Settings.FILE);
        if (settings == null) {
            throw new UserError("No day was found that can be run as it is. Run init in the project's root folder;"
                    + " docs/your-project.md shows how to write the settings, and an adapter, by hand.");
        }
        terminal.print("\n" + settings);
        if (Files.exists(workspace.resolve(Settings.FILE), LinkOption.NOFOLLOW_LINKS)) {
            throw new UserError(
                    Settings.FILE + " exists, and stays as it is. Copy what you want from above, or move it away.");
        }
        String names = String.join(" and ", proposal.files().keySet());
        if (!arguments.get(Options.YES) && !terminal.confirm("Write " + names + "?")) {
            terminal.note("Nothing was written.");
            return 1;
        }
        proposal.files().forEach(this::write);
        terminal.print("Wrote " + names + ".");
        proposal.steps().forEach(terminal::print);
        terminal.print("Run the days with: tinsel run");
        return 0;
    }

    private void write(String name, String text) {
        try {
            if (!Files.exists(workspace.resolve(name))) {
                SafeFiles.create(workspace.resolve(name), text.getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw UserError.cannot("write", name, e);
        }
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
