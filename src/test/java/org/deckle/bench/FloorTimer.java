package org.deckle.bench;

import com.sun.star.beans.NamedValue;
import com.sun.star.lang.XSingleComponentFactory;
import com.sun.star.loader.XImplementationLoader;
import com.sun.star.task.XJob;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.writer.uno.Uno;

/** Loads {@link Floor} into an office, and times it. */
final class FloorTimer {
    private final XJob floor;

    FloorTimer(Office office) {
        String name = Floor.class.getName();
        Object factory = Uno.call(() -> Uno.service(
                        office.context(), "com.sun.star.loader.Java2", XImplementationLoader.class)
                .activate(name, "", jar(office.scratchFile("floor.jar")).toUri().toString(), null));
        floor = Uno.as(
                XJob.class,
                Uno.call(() ->
                        Uno.as(XSingleComponentFactory.class, factory).createInstanceWithContext(office.context())));
    }

    double portions(OpenDocument document) {
        return millis("portions", document);
    }

    double string(OpenDocument document) {
        return millis("string", document);
    }

    private double millis(String what, OpenDocument document) {
        NamedValue[] arguments = {new NamedValue(what, document.model().getText())};
        return Benchmark.millis(() -> Uno.call(() -> floor.execute(arguments)));
    }

    private static Path jar(Path file) {
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("RegistrationClassName", Floor.class.getName());
        try (var jar = new JarOutputStream(Files.newOutputStream(file), manifest);
                InputStream code = Floor.class.getResourceAsStream("Floor.class")) {
            jar.putNextEntry(new JarEntry(Floor.class.getName().replace('.', '/') + ".class"));
            code.transferTo(jar);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file;
    }
}
