package dev.tinsel.runner.cli;

import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.Set;
import javax.inject.Inject;
import picocli.AutoComplete;
import picocli.CommandLine;

/** {@code tinsel completion}. */
final class CompletionCommand implements Command {
    private static final Set<String> SHELLS = Set.of("bash", "zsh");

    private final Terminal terminal;

    @Inject
    CompletionCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.words("SHELL", "0..1", "bash or zsh; one script serves both.")
                .examples("  tinsel completion > ~/.tinsel-completion", "  echo '. ~/.tinsel-completion' >> ~/.bashrc");
    }

    @Override
    public int run(Arguments arguments) {
        if (!SHELLS.containsAll(arguments.words())) {
            throw new UserError("There is completion for bash and zsh, not for \""
                    + arguments.words().get(0) + "\".");
        }
        Syntax tinsel = new Syntax("tinsel", "").options(Cli.VERSION).help();
        for (Verb verb : Verb.values()) {
            tinsel.spec.addSubcommand(verb.word(), verb.syntax().spec);
        }
        AutoComplete.bash("tinsel", new CommandLine(tinsel.spec)).lines().forEach(terminal::print);
        return 0;
    }
}
