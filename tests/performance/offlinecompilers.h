#pragma once

#include "core/model/reading.h"
#include "core/platform/filecontent.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <cstdio>

namespace clgauge::test {

// What one kernel became.
struct Listing {
    QStringList longestStretch; // The instructions of its longest basic block, which in a peak test is the inner loop.
    int spilled = 0; // Registers.
};

inline Listing listingOf(const QString& assembly, const QString& spillPattern, int unitsPerRegister)
{
    static const QRegularExpression instruction(R"(^(?:\([^)]*\))?\s+([a-z][\w.]*))");
    static const QRegularExpression endOfBlock(R"(^\.?\w+:|branch|goto|jmpi|while|\b(bra|block)\b)");
    // These only tell the scheduler what depends on what.
    static const QRegularExpression hint("^(s_delay_alu|s_wait_alu|sync$|nop$)");
    Listing listing{.spilled = QRegularExpression(spillPattern).match(assembly).captured(1).toInt() / unitsPerRegister};
    QStringList block;
    for (const QString& line : assembly.split(u'\n')) {
        const QString name = instruction.match(line).captured(1);
        if (!name.isEmpty() && !name.contains(hint))
            block << QStringList(name.startsWith(u"v_dual") ? 2 : 1, name);
        if (block.size() > listing.longestStretch.size())
            listing.longestStretch = block;
        if (line.contains(endOfBlock))
            block.clear();
    }
    return listing;
}

// Below 90%, it also prints what else the loop holds.
inline double shareOf(const QRegularExpression& intended, const QStringList& loop, const QString& what)
{
    const double share = static_cast<double>(loop.filter(intended).size()) / std::max<double>(1, loop.size());
    QStringList others = loop.filter(QRegularExpression("^(?!" + intended.pattern() + u')'));
    others.removeDuplicates();
    if (share < 0.9)
        std::fprintf(stderr, "%s: %.0f%%, and %s\n", qPrintable(what), 100 * share, qPrintable(others.join(u' ')));
    return share;
}

inline bool succeeds(QProcess& process, const QString& program, const QStringList& arguments)
{
    process.start(program, arguments);
    return process.waitForFinished(-1) && process.exitCode() == 0;
}

// With Clang 19, and ROCm's device libraries from this folder.
inline std::optional<Listing> compileForAmd(const Attempt& attempt, const QString& chip, const QDir& libraries)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("k.cl"), attempt.source.toUtf8());
    QStringList arguments{"-target", "amdgcn-amd-amdhsa",    "-mcpu=" + chip, "-nogpulib", "-O3", "-S",
                          "-o-",     folder.filePath("k.cl")};
    // These kernels call nothing that depends on the chip's version, and Debian's libraries predate the newer ones.
    for (const QString library : {"opencl", "ockl", "ocml", "oclc_abi_version_500", "oclc_isa_version_900"})
        arguments << "-Xclang"
                  << "-mlink-builtin-bitcode"
                  << "-Xclang" << libraries.filePath(library + ".bc");
    QProcess clang;
    if (!succeeds(clang, "clang-19", arguments + attempt.options.split(u' ', Qt::SkipEmptyParts)))
        return std::nullopt;
    const QString assembly = clang.readAllStandardOutput();
    const QString kernel = assembly.mid(assembly.indexOf(u'\n' + attempt.kernel + u':'));
    return listingOf(kernel.left(kernel.indexOf(u"; Occupancy")), R"(ScratchSize: (\d+))", 4);
}

// With Intel's ocloc, from packages that were unpacked into this folder.
inline std::optional<Listing> compileForIntel(const Attempt& attempt, const QString& chip, const QDir& packages)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("k.cl"), attempt.source.toUtf8());
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LD_LIBRARY_PATH",
                       packages.filePath("usr/lib/x86_64-linux-gnu:") + packages.filePath("usr/lib"));
    environment.insert("IGC_ShaderDumpEnable", "1");
    environment.insert("IGC_DumpToCustomDir", folder.path());
    QProcess ocloc;
    ocloc.setProcessEnvironment(environment);
    ocloc.setWorkingDirectory(folder.path());
    if (!succeeds(ocloc, packages.filePath("usr/bin/ocloc"),
                  {"compile", "-device", chip, "-file", "k.cl", "-options", attempt.options}))
        return std::nullopt;
    // It compiles again when a kernel spills, and keeps the last.
    for (const QFileInfo& dump : QDir(folder.path()).entryInfoList({"*.asm"}, QDir::Files, QDir::Time)) {
        const QString assembly = readFile(dump.filePath());
        if (assembly.contains("//.kernel " + attempt.kernel + u'\n'))
            return listingOf(assembly, R"(spill size (\d+))", 32);
    }
    return std::nullopt;
}

} // namespace clgauge::test
