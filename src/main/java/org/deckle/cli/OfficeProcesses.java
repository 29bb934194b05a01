package org.deckle.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.File;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.deckle.platform.Threads;

/** The processes of a run's office, which are known by their profiles, since they may outlive their parents. */
final class OfficeProcesses {
    static final String OFFICE = "soffice";
    static final String INSTALLER = "unopkg";

    private static final List<String> PROFILES = List.of(OFFICE, INSTALLER);

    private OfficeProcesses() {}

    /** The argument that sets one of the office's folders. */
    static String setting(String variable, Path folder) {
        return "-env:" + variable + "=" + url(folder);
    }

    /** Ends those whose profile is in a run's folder. */
    static void end(Path run) {
        List<String> marks = PROFILES.stream()
                .map(profile -> setting("UserInstallation", run.resolve(profile)))
                .toList();
        // One that was starting may have had a child meanwhile.
        for (int round = 0; round < 50; round++) {
            List<ProcessHandle> running = ProcessHandle.allProcesses()
                    .filter(process -> process.info().arguments().stream()
                            .flatMap(Stream::of)
                            .anyMatch(marks::contains))
                    .toList();
            if (running.isEmpty()) {
                break;
            }
            running.forEach(ProcessHandle::destroyForcibly);
            ProcessHandle last = running.get(running.size() - 1);
            Threads.await(last.onExit(), Duration.ofMillis(100));
        }
        PROFILES.forEach(profile -> deleteSocket(run.resolve(profile)));
    }

    /** LibreOffice 7.4 and 25.2 put a socket in /tmp, whatever TMPDIR says, and name it after the profile. */
    private static void deleteSocket(Path profile) {
        var ending = new StringBuilder("_SingleOfficeIPC_");
        try {
            for (byte part :
                    MessageDigest.getInstance("MD5").digest(url(profile).getBytes(UTF_16LE))) {
                ending.append(Integer.toHexString(Byte.toUnsignedInt(part)));
            }
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Java has no MD5", e);
        }
        Stream.ofNullable(new File("/tmp").listFiles((folder, name) -> name.endsWith(ending.toString())))
                .flatMap(Stream::of)
                .forEach(File::delete);
    }

    private static String url(Path folder) {
        return folder.toUri().toString().replaceFirst("/$", "");
    }
}
