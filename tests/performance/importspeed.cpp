// benchmark_import [FOLDER]: imports every file under the folder, then inputs of the worst shapes at two sizes.
#include "core/formats/import/importer.h"
#include "core/model/error.h"
#include "core/platform/filecontent.h"

#include <QCoreApplication>
#include <QDirIterator>

#include <cstdio>
#include <ctime>

namespace {

using namespace clgauge;

// Of the processor's time, which other programs hardly disturb.
qint64 millisecondsSince(std::clock_t start)
{
    return (std::clock() - start) * 1000 / CLOCKS_PER_SEC;
}

qsizetype countRuns(const QByteArray& bytes)
{
    try {
        return importBytes(bytes).runs.size();
    } catch (const Error&) {
        return 0;
    }
}

void timeFolder(const QString& folder)
{
    const std::clock_t start = std::clock();
    int files = 0;
    qsizetype runs = 0;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext(); ++files)
        runs += countRuns(readFile(file.next()));
    std::printf("%d files, %lld runs: %lld ms\n", files, runs, millisecondsSince(start));
}

struct Shape {
    const char* name;
    QByteArray start;
    QByteArray unit;
};

void timeShapes()
{
    const QByteArray row = "Device: D\nDriver version : 1\nSingle-precision compute (GFLOPS)\nfloat : ";
    const QList<Shape> shapes{
        {"one endless word", row, "a"},
        {"one endless number", row, "1"},
        {"spaces", row, " "},
        {"line ends", row, "\n"},
        {"quote marks", row, ">\n"},
        {"labels on one line", row, "int : "},
        {"headings with chatter", row, "Integer compute (GIOPS)\n" + QByteArray("chatter\n").repeated(40)},
        {"devices", "", row + "1.00\n"},
        {"emphasis", row, "*a _b `c **d [b]"},
        {"captions", row, QByteArray(90, 'a') + ":\n"},
        {"quotes in turn", row, "> " + QByteArray(40, 'a') + " : 1.00\n\n" + QByteArray(120, 'b') + " : 2.00\n\n"},
        {"a unified diff", "@@ -1 +1 @@\n" + row, "-" + QByteArray(20, 'a') + "\n " + QByteArray(20, 'b') + '\n'},
        {"many panes", row, QByteArray("label : 1          ").repeated(8) + '\n'},
        {"nearly panes", row, QByteArray(40, 'a') + ':' + QByteArray(350, ' ') + "b\n"},
        {"tabs", row + "\nabc : 1\tabc : 2\n", QByteArray(20, '\t') + '\n'},
        {"unknown rows", row, QByteArray(90, 'a') + " : 1.00\n"},
        {"damaged runs", "", R"({"$clgauge":")" + QByteArray(20'000, 'a') + "\nb\n"},
        {"XML elements", "<clpeak>", "<a/>"},
        {"XML text", "<clpeak><a>", "a&amp;"},
        {"JSON numbers", R"({"metric":[)", "1,"},
        {"CSV records", "platform,test,metric,value\n", ",,,\n"},
    };
    for (const Shape& shape : shapes) {
        std::printf("%-24s", shape.name);
        for (const qint64 size : {maxFileBytes / 4, maxFileBytes}) {
            const QByteArray bytes = shape.start + shape.unit.repeated((size - shape.start.size()) / shape.unit.size());
            const std::clock_t start = std::clock();
            countRuns(bytes);
            std::printf("%4lld MiB: %5lld ms", size >> 20, millisecondsSince(start));
        }
        std::printf("\n");
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (argc > 1)
        timeFolder(QCoreApplication::arguments().at(1));
    timeShapes();
}
