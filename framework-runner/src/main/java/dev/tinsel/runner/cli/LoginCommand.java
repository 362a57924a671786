package dev.tinsel.runner.cli;

import dev.tinsel.runner.site.Login;
import java.util.Optional;
import javax.inject.Inject;

/** {@code tinsel login}. */
final class LoginCommand implements Command {
    private static final Option<Optional<String>> CONTACT =
            Option.text("--contact", "ADDRESS", "Your e-mail or repository address, which each request names.");

    private final Login login;

    @Inject
    LoginCommand(Login login) {
        this.login = login;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.options(CONTACT)
                .examples("  tinsel login", "  tinsel login --contact you@example.org < token.txt");
    }

    @Override
    public int run(Arguments arguments) {
        login.run(arguments.get(CONTACT));
        return 0;
    }
}
