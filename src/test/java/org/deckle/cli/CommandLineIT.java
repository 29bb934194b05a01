package org.deckle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.attribute.PosixFilePermissions.fromString;
import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.status;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.deckle.laws.Export;
import org.deckle.testing.Book;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.Programs;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.deckle.testing.Translator;
import org.deckle.testing.User;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs a copy of the archive, in a folder outside the project, beside a running office. */
@ExtendWith(SharedOffice.class)
class CommandLineIT {
    private static final String NAME = "Mémoire d’été 2.docx";

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    @TempDir
    private Path folder;

    private record Run(int exit, String out, String err) {}

    @BeforeEach
    void unpack(Office office) throws IOException {
        Files.copy(Path.of("target/deckle-cli.jar"), folder.resolve("deckle.jar"));
        OpenDocument book = Book.of(6).open(office);
        book.export(folder.resolve("book.odt"), "writer8");
        book.export(folder.resolve("book.docx"), "MS Word 2007 XML");
        server.otherwise(Translator.step());
    }

    @Test
    void translatesAFileWithSpacesAndAccentsIntoAnotherBesideIt(Office office) throws Exception {
        OpenDocument open = office.openSampleCv();
        byte[] original = Files.readAllBytes(folder.resolve("book.docx"));
        // The shell makes the name, since this JVM's locale may have no accents.
        String name = "\"$(printf 'M\\303\\251moire d\\342\\200\\231\\303\\251t\\303\\251 2')\"";

        Run run = finish(start("cp book.docx " + name + ".docx; $deckle translate " + name + ".docx --to Danish $model"
                + " && $deckle markdown " + name + ".Danish.docx --section Missing --json; $deckle markdown " + name
                + ".Danish.docx && cp " + name + ".docx same.docx"));

        assertThat(run.exit).as(run.err).isZero();
        assertThat(run.out)
                .contains(
                        NAME.replace(".docx", ".Danish.docx"), "\"code\":\"no_section\"", "# Chapterø 2", "[^2]: Seeø");
        assertThat(run.err).contains("words to send in 6 requests", "[########################]");
        assertThat(folder.resolve("same.docx")).hasBinaryContent(original);
        assertThat(open.text()).startsWith("Sam Sample");
    }

    @Test
    void aMemoryLearnsFromATranslationWhichGoesIntoABilingualTable(Office office) throws Exception {
        FlatOdt.of("<text:p>Good morning.</text:p>").open(office).export(folder.resolve("en.odt"), "writer8");
        FlatOdt.of("<text:p>Godmorgen.</text:p>").open(office).export(folder.resolve("da.odt"), "writer8");

        Run run = finish(start("$deckle learn da.odt --source en.odt --language Danish --memory m.tmx"
                + " && $deckle translate en.odt --to Danish --memory m.tmx $model"
                + " && $deckle bilingual en.Danish.odt --source en.odt -o table.docx"));

        assertThat(run.exit).as(run.err).isZero();
        assertThat(run.out).contains("1 new or corrected");
        assertThat(server.requests()).isEmpty();
        assertThat(office.open(folder.resolve("table.docx")).flatOdt())
                .containsSubsequence("Good morning.", "Godmorgen.");
    }

    @Test
    void severalFilesAreCheckedIntoATableAndTwoAreCompared(Office office) throws Exception {
        FlatOdt.of("<text:p>=[Buyer] pays in 30 days.</text:p>")
                .open(office)
                .export(folder.resolve("a.odt"), "writer8");
        FlatOdt.of("<text:p>=[Buyer] pays in 90 days.</text:p>")
                .open(office)
                .export(folder.resolve("b.odt"), "writer8");

        Run run = finish(start("$deckle check a.odt b.odt -o found.csv && $deckle compare b.odt a.odt --json"));

        assertThat(run.exit).as(run.err).isZero();
        assertThat(Files.readAllLines(folder.resolve("found.csv")))
                .hasSize(3)
                .last(org.assertj.core.api.InstanceOfAssertFactories.STRING)
                .contains("b.odt\",\"blank\",\"not_met\",\"[Buyer]\",\"'=[Buyer] pays in 90 days.");
        assertThat(run.out).contains("\"was\":\"30\",\"text\":\"90\"");
    }

    @Test
    void aJobThatIsKilledHalfWayResumesAndGivesTheSameDocument(Office office) throws Exception {
        assertThat(finish(start("$deckle translate book.odt --to Danish $model -o whole.odt")).exit)
                .isZero();
        int requests = server.requests().size();
        var pause = new ScriptedServer.Pause();
        server.script(Translator.step(), Translator.step(), Translator.step(), pause);
        Process killed = start("exec $deckle translate book.odt --to Danish $model -o resumed.odt");
        pause.awaitReached();
        List<ProcessHandle> offices = killed.descendants().toList();
        killed.destroyForcibly().waitFor();
        User.eventually()
                .until(() ->
                        offices.stream().noneMatch(it -> it.info().command().isPresent()));

        Run resumed = finish(start("$deckle translate book.odt --to Danish $model -o resumed.odt --json"));

        assertThat(new ObjectMapper()
                        .readTree(resumed.out)
                        .path("counts")
                        .path("resumed")
                        .asInt())
                .as(resumed.err)
                .isPositive();
        assertThat(server.requests()).hasSize(2 * requests + 1);
        Export.of(office.open(folder.resolve("resumed.odt")))
                .assertSameAs(Export.of(office.open(folder.resolve("whole.odt"))));
        assertThat(folder.resolve("deckle/jobs")).isEmptyDirectory();
    }

    @Test
    void askChangesNothingAndAPartlyDoneRewriteIsSavedAndSaysSo() throws Exception {
        server.script(
                call("apply_markdown", Map.of("target", "full", "markdown", "")),
                say("It is about paper."),
                Translator.step(),
                status(401, "{}"));

        Run asked = finish(start("$deckle ask book.odt 'What is it about?' $model"));
        assertThat(server.lastRequest().lastResult().path("code").asText()).isEqualTo("read_only");
        Run rewritten = finish(start("$deckle rewrite book.odt -i 'plain words' $model -o out.fodt"));

        assertThat(asked).isEqualTo(new Run(0, "It is about paper.\n", asked.err));
        assertThat(rewritten.exit).as(rewritten.err).isEqualTo(3);
        assertThat(rewritten.err).contains("API key", "paragraphs are done");
        assertThat(folder.resolve("out.fodt")).content(UTF_8).contains("<dc:creator>Deckle");
    }

    @Test
    void nothingThatADocumentLinksToIsFetchedAndTheModelIsReachedThroughAProxy() throws Exception {
        List<String> fetched = new CopyOnWriteArrayList<>();
        HttpServer linked =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        linked.createContext("/", exchange -> {
            fetched.add(exchange.getRequestURI().toString());
            exchange.sendResponseHeaders(404, -1);
            exchange.close();
        });
        linked.start();
        String url = "http://127.0.0.1:" + linked.getAddress().getPort();
        try {
            LinkedDocuments.flatOdt(folder.resolve("links.fodt"), url);
            LinkedDocuments.docx(folder.resolve("links.docx"), url);
            LinkedDocuments.rtf(folder.resolve("links.rtf"), url);

            Run run = finish(
                    start(
                            "$deckle translate links.fodt --to Danish $model -o out.odt"
                                    + " && $deckle translate links.docx --to Danish $model -o out.docx"
                                    + " && $deckle translate links.rtf --to Danish $model -o out.fodt"
                                    + " && no_proxy=127.0.0.1 http_proxy=127.0.0.1:" + server.port()
                                    + " $deckle translate links.fodt --to Danish --url http://model.invalid/v1 --model scripted"
                                    + " -o out.pdf && unzip -p out.docx word/_rels/document.xml.rels >rels && unzip -p out.odt content.xml"));

            assertThat(run.exit).as(run.err).isZero();
            assertThat(fetched).isEmpty();
            assertThat(folder.resolve("rels")).content(UTF_8).contains(url + "/image.png");
            assertThat(run.out)
                    .contains(Stream.of(
                                    "image.png",
                                    "background.png",
                                    "bullet.png",
                                    "frame.html",
                                    "object.ods",
                                    "section.odt")
                            .map(name -> url + "/" + name)
                            .toList());
            assertThat(server.lastRequest().headers().getFirst("Host")).isEqualTo("model.invalid");
        } finally {
            linked.stop(0);
        }
    }

    @Test
    void aRunClearsWhatAKilledOneLeftSparesALiveOneAndKeepsItsResultPrivate() throws Exception {
        var living = new ScriptedServer.Pause();
        var dying = new ScriptedServer.Pause();
        server.script(living.then(say("Hello.")), dying);
        Process alive = start("chmod 640 book.odt; umask 022; exec $deckle ask book.odt Hello $model -o new.odt");
        living.awaitReached();
        List<Path> ofAlive = leftovers();
        Process killed = start("exec $deckle ask book.odt Hello $model");
        dying.awaitReached();
        List<ProcessHandle> strays = killed.descendants().toList();
        try {
            // An office that hangs does not see that its run has gone.
            strays.forEach(it -> Programs.run(Map.of(), List.of("sh", "-c", "kill -STOP " + it.pid())));
            killed.destroyForcibly().waitFor();
            Path draft = Files.createDirectories(folder.resolve(".deckle-draft-1"));
            Files.createFile(draft.resolve("deckle.lock"));
            Files.copy(folder.resolve("book.odt"), draft.resolve("draft"));
            assertThat(leftovers()).hasSize(3);
            assertThat(Files.getPosixFilePermissions(ofAlive.get(0))).isEqualTo(fromString("rwx------"));

            Run next = finish(start("cp book.docx old.docx; chmod 666 old.docx; chmod 600 book.docx;"
                    + " $deckle translate book.docx --to Danish $model -o old.docx --force"));

            assertThat(next.exit).as(next.err).isZero();
            assertThat(leftovers()).isEqualTo(ofAlive);
            assertThat(strays).isNotEmpty().noneMatch(it -> it.info().command().isPresent());
            assertThat(Files.getPosixFilePermissions(folder.resolve("old.docx")))
                    .isEqualTo(fromString("rw-------"));
            living.release();
            assertThat(finish(alive).exit).isZero();
            assertThat(Files.getPosixFilePermissions(folder.resolve("new.odt"))).isEqualTo(fromString("rw-r-----"));
            assertThat(leftovers()).isEmpty();
        } finally {
            strays.forEach(ProcessHandle::destroyForcibly);
            alive.destroy();
        }
    }

    @ParameterizedTest
    @CsvSource({"fodt, odt", "odt, fodt", "odt, docx"})
    void relativeLinksLeadToTheSameFilesFromTheResult(String from, String to, Office office) throws Exception {
        Path flat = Files.writeString(
                Files.createDirectory(folder.resolve("in")).resolve("links.fodt"),
                FlatOdt.of("""
                        <text:p><text:a xlink:type="simple" xlink:href="annex/a%20b.odt#Rent">Annex</text:a>
                        <text:a xlink:type="simple" xlink:href="../terms.odt">Terms</text:a></text:p>""").xml());
        office.load(flat.toUri().toString(), Map.of()).export(folder.resolve("in/links.odt"), "writer8");
        Files.createDirectories(folder.resolve("results/new"));

        Run run =
                finish(start("$deckle translate in/links." + from + " --to Danish $model -o results/new/links." + to));

        assertThat(run.exit).as(run.err).isZero();
        // Links that had become absolute would stay behind.
        Path moved = Files.createDirectory(folder.resolve("moved"));
        Files.move(folder.resolve("results"), moved.resolve("results"));
        OpenDocument result =
                office.load(moved.resolve("results/new/links." + to).toUri().toString(), Map.of());
        assertThat(Stream.of("Annex", "Terms").map(word -> Uno.string(result.find(word), "HyperLinkURL")))
                .containsExactly(moved.toUri() + "in/annex/a%20b.odt#Rent", moved.toUri() + "terms.odt");
    }

    private List<Path> leftovers() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(it -> it.getFileName().toString().contains("deckle-"))
                    .toList();
        }
    }

    @Test
    void badInputIsRefusedWithItsCure() throws Exception {
        Files.writeString(folder.resolve("broken.odt"), "Not a document");
        Map.of(
                        "translate book.odt --to German $model -o ./book.odt --force", "use --in-place",
                        "translate book.odt --to German $model -o book.docx", "Add --force",
                        "translate book.odt --to German", "--url",
                        "translate book.odt $model --json", "\"code\":\"bad_arguments\"",
                        "markdown missing.odt", "There is no file missing.odt",
                        "markdown broken.odt", "could not open broken.odt")
                .forEach((arguments, cure) -> {
                    Run run = finish(start("$deckle " + arguments));
                    assertThat(run.exit + " " + run.out + run.err)
                            .startsWith("2 ")
                            .contains(cure);
                });
        assertThat(server.requests()).isEmpty();
    }

    private Process start(String script) {
        var builder = new ProcessBuilder("sh", "-c", script)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment()
                .putAll(Map.of(
                        "deckle",
                        System.getProperty("java.home") + "/bin/java -Djava.io.tmpdir=" + folder + " -jar deckle.jar",
                        "model",
                        "--url " + server.url() + " --model scripted",
                        "XDG_CACHE_HOME",
                        folder.toString(),
                        "LC_ALL",
                        "C.UTF-8"));
        try {
            return builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Run finish(Process process) {
        int exit = process.onExit().orTimeout(3, TimeUnit.MINUTES).join().exitValue();
        try {
            return new Run(exit, Files.readString(folder.resolve("out")), Files.readString(folder.resolve("err")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
