package dev.tinsel.runner.site;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.InputProvider;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.input.WorkspaceInputs;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.SafeFiles;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Supplier;
import javax.inject.Inject;

/** Downloads an input that the workspace lacks, and saves it where {@code run} looks and git does not. */
public final class SiteInputs implements InputProvider {
    private final Site site;
    private final Workspace workspace;
    private final WorkspaceInputs own;
    private final Terminal terminal;

    @Inject
    public SiteInputs(Site site, Workspace workspace, WorkspaceInputs own, Terminal terminal) {
        this.site = site;
        this.workspace = workspace;
        this.own = own;
        this.terminal = terminal;
    }

    @Override
    public List<PuzzleInput> find(Day day, Supplier<List<byte[]>> sample) {
        try {
            PuzzleInput input = download(day);
            terminal.note("Saved the input of " + day + " as " + input.name() + ".");
            return List.of(input);
        } catch (UserError e) {
            throw new InputException(e.text(), true);
        }
    }

    public PuzzleInput download(Day day) {
        String name = own.paths(day).get(0);
        Path file = workspace.resolve(name);
        terminal.progress("Fetching " + day);
        byte[] input = site.input(day);
        try {
            keepOutOfGit(file);
            SafeFiles.create(file, input);
        } catch (IOException e) {
            throw UserError.cannot("save", name, e);
        }
        return PuzzleInput.ofFile(name, file);
    }

    /** Tinsel's own folder is ignored whole. Any other may hold the user's code, so there only the one file is. */
    private void keepOutOfGit(Path file) throws IOException {
        boolean ours = file.startsWith(workspace.resolve("inputs"));
        Path ignore = ours ? workspace.resolve("inputs/.gitignore") : file.resolveSibling(".gitignore");
        String rule = ours ? "*" : "/" + String.valueOf(file.getFileName()).replaceAll("[\\[\\]*?\\\\]", "\\\\$0");
        String rules = Files.exists(ignore) ? Files.readString(ignore, ISO_8859_1) : "";
        if (rules.lines().noneMatch(rule::equals)) {
            Files.createDirectories(ignore.getParent());
            String lead = rules.isEmpty() || rules.endsWith("\n") ? "" : "\n";
            Files.writeString(ignore, lead + rule + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        }
    }
}
