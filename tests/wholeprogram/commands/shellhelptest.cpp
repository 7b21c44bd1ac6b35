#include "core/formats/text/textformat.h"
#include "core/language/language.h"
#include "core/platform/filecontent.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"

#include <QRegularExpression>

using namespace clgauge;
using namespace clgauge::test;

// The man page and the completion, against what the program's own help lists.
class ShellHelpTest : public QObject
{
    Q_OBJECT

    static QStringList allOf(const QString& pattern, const QString& text)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
            found << match.captured(1);
        return sorted(found);
    }

    static QStringList sorted(QStringList words)
    {
        words.sort();
        words.removeDuplicates();
        return words;
    }

    static QStringList commandNames()
    {
        return allOf(R"((?m)^  ([a-z][a-z-]+)  +[A-Z])", Invocation({"--help"}).output());
    }

    static QStringList optionsOf(const QString& command)
    {
        return allOf(R"((?m)^  (?:-\w, )?(--[a-z-]+))",
                     Invocation(QStringList(command.isEmpty() ? 0 : 1, command) << "--help").output());
    }

    static QStringList completionsOf(const QString& line)
    {
        QProcess bash;
        bash.start("bash",
                   QStringList{"-c",
                               R"(. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _clgauge; echo "${COMPREPLY[*]}")",
                               CLGAUGE_SOURCE_DIR "/resources/packaging/clgauge.bash", CLGAUGE_BIN_DIR "/clgauge"}
                       + line.split(u' '));
        bash.waitForFinished();
        return sorted(QString(bash.readAll()).simplified().split(u' '));
    }

private slots:
    void theManPageHasEveryCommandAndOptionAndNoOther()
    {
        const QString page = QString(readFile(CLGAUGE_SOURCE_DIR "/resources/packaging/clgauge.1")).replace("\\-", "-");
        QCOMPARE(allOf(R"(\.TP\n\.BI? ([a-z-]+))", page.section(".SH COMMANDS", 1).section(".SH", 0, 0)),
                 commandNames());
        QStringList options;
        for (const QString& command : commandNames() + QStringList{QString()})
            options << optionsOf(command);
        QCOMPARE(allOf("(--[a-z][a-z-]+)", page), sorted(options));
        for (const QString& values : {everyIdOf<TextFormat>(), everyIdOf<Language>()})
            QVERIFY2(QString(page).replace(" or ", ", ").contains(values), qPrintable(values));
    }

    void theCompletionOffersThem()
    {
        QCOMPARE(completionsOf(""), commandNames());
        for (const QString& command : commandNames())
            QCOMPARE(completionsOf(command + " --"), optionsOf(command));
        QCOMPARE(completionsOf("show --format "), sorted(everyIdOf<TextFormat>().split(", ")));
        QCOMPARE(completionsOf("show --language "), sorted(everyIdOf<Language>().split(", ")));
        QCOMPARE(completionsOf("run --tests fp32,blas.sgemv."),
                 QStringList({"fp32,blas.sgemv.n", "fp32,blas.sgemv.t"}));
    }
};

CLGAUGE_TEST(ShellHelpTest)
#include "shellhelptest.moc"
