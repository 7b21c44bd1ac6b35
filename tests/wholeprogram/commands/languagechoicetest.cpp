#include "core/language/language.h"
#include "core/model/json/runjson.h"
#include "core/platform/filecontent.h"
#include "tests/support/invocation.h"
#include "tests/support/madeupsuite.h"
#include "tests/support/testmain.h"

#include <QTemporaryDir>

using namespace clgauge;
using namespace clgauge::test;

// Which language the real clgauge speaks, and where it must not.
class LanguageChoiceTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    // Empty if it fails.
    QString outputOf(const QString& arguments, const QString& locale = "C.UTF-8", const QString& languages = {}) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", locale);
        environment.insert("LANGUAGE", languages);
        Invocation program(arguments.split(' '), environment, m_folder.path());
        return program.exitStatus() == 0 ? program.output() : QString();
    }

private slots:
    void initTestCase()
    {
        QCoreApplication::setOrganizationName("clgauge");
        writeFile(m_folder.filePath("before.json"), runToJson(madeUpSuite("550.120")));
        writeFile(m_folder.filePath("after.json"), runToJson(madeUpSuite("560.35", {{"fp32", 0.8}, {"fp64", 0}})));
    }

    void cleanup() { setChosenLanguage({}); }

    void languageIsChosen_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("languages");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& locale, const QString& languages, const QString& setting,
                            const QString& expected) {
            QTest::newRow(name) << locale << languages << setting << expected;
        };
        row("by default", "C.UTF-8", "", "", "List the tests.");
        row("by locale", "de_AT.UTF-8", "", "", "Die Tests auflisten.");
        row("by a locale with a script", "zh_CN.UTF-8", "", "", "列出测试。");
        row("by a locale that we lack", "fr_FR.UTF-8", "", "", "List the tests.");
        row("LANGUAGE over locale", "de_DE.UTF-8", "ru", "", "Перечислить тесты.");
        row("LANGUAGE's second choice", "en_US.UTF-8", "fr:de", "", "Die Tests auflisten.");
        row("setting over both", "de_DE.UTF-8", "ru", "zh_CN", "列出测试。");
        row("setting for English", "de_DE.UTF-8", "ru", "en", "List the tests.");
    }

    void languageIsChosen()
    {
        QFETCH(const QString, locale);
        QFETCH(const QString, languages);
        QFETCH(const QString, setting);
        QFETCH(const QString, expected);
        setChosenLanguage(enumFromId<Language>(setting));
        const QString help = outputOf("tests --help", locale, languages);
        QVERIFY2(help.contains(expected), qPrintable(help));
    }

    void terminalTextFollowsLanguageAndLocale()
    {
        const QRegularExpression decimalComma(R"(\d,\d\d? )");
        QVERIFY(!outputOf("compare before.json after.json").contains(decimalComma));
        const QString german = outputOf("compare before.json after.json", "de_DE.UTF-8");
        QVERIFY(german.contains("langsamer"));
        QVERIFY(german.contains(decimalComma));
        QVERIFY(outputOf("compare before.json after.json", "C.UTF-8", "de").contains(decimalComma));
    }

    void exportsFollowNeither_data()
    {
        QTest::addColumn<QString>("arguments");
        for (const char* arguments :
             {"compare before.json after.json --format csv", "compare before.json after.json --format markdown",
              "show after.json --format json", "show after.json --format csv --language de",
              "show after.json --format ascii --language ru", "tests --format csv"})
            QTest::newRow(arguments) << QString(arguments);
    }

    void exportsFollowNeither()
    {
        QFETCH(const QString, arguments);
        const QString plain = outputOf(arguments);
        QVERIFY(!plain.isEmpty());
        setChosenLanguage(Language::Russian);
        QCOMPARE(outputOf(arguments, "de_DE.UTF-8", "de"), plain);
    }

    void exportsTakeAChosenLanguage()
    {
        QVERIFY(outputOf("compare before.json after.json --format markdown --language ru").contains("медленнее"));
    }
};

CLGAUGE_TEST(LanguageChoiceTest)
#include "languagechoicetest.moc"
