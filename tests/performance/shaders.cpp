// Compiles Vulkan's peak tests and GEMMs with Mesa's real drivers, on stand-ins for cards that are not here, and prints
// a table like that of benchmark_instructions. "./dev instructions" fetches Mesa. Exits with 1 if a test falls short.
//
//   benchmark_shaders MESA_FOLDER [ID,...]
#include "core/runner/vulkan/runtime/instance.h"
#include "core/runner/vulkan/suite/matrix/matrixunits.h"
#include "core/runner/vulkan/suite/suite.h"
#include "tests/performance/offlinecompilers.h"

#include <cstdio>

using namespace clgauge;
using namespace clgauge::vulkan;

namespace {

enum class Maker { Amd, Intel, Nvidia };

struct StandIn {
    const char* title;
    Maker maker;
    const char* chip;
};

constexpr std::array standIns{
    StandIn{"Steam Deck", Maker::Amd, "vangogh"}, StandIn{"RDNA 3", Maker::Amd, "navi31"},
    StandIn{"RDNA 4", Maker::Amd, "gfx1201"},     StandIn{"Alchemist", Maker::Intel, "dg2"},
    StandIn{"Battlemage", Maker::Intel, "bmg"},   StandIn{"NVK, Turing", Maker::Nvidia, "162"},
    StandIn{"NVK, Ampere", Maker::Nvidia, "172"},
};

// For each maker, the pattern of the intended instructions. A GEMM has none. No card has one instruction for a
// multiply-add of 64 bits, nor a Radeon or an Arc for one of 32, nor a GeForce for one of 8 or 16.
struct ShaderIntention {
    const char* family;
    std::array<const char*, 3> patterns{};
};

constexpr auto wideOnIntel = "^(mad|mul|mac[hl]|add[3c]?)";
constexpr std::array shaderIntentions{
    ShaderIntention{"fp16", {"^v_(pk_)?fma[ac]?k?_f16", "^mad", "^hfma2"}},
    ShaderIntention{"fp16.mixed", {"^v_(dual_)?fmac?_(mix_)?f32", "^mad", "^ffma"}},
    ShaderIntention{"bf16", {"^v_(dual_)?fmac?_f32", "^mad", "^ffma"}},
    ShaderIntention{"fp32", {"^v_(dual_)?fmac?_f32", "^mad", "^ffma"}},
    ShaderIntention{"fp64", {"^v_fmac?_f64", "^mad", "^dfma"}},
    ShaderIntention{"int.i8", {"^v_(pk_)?mad_[iu]16|^v_mad_u32_u(16|24)", wideOnIntel, "^(imad|prmt)"}},
    ShaderIntention{"int.i16", {"^v_(pk_)?mad_[iu]16", wideOnIntel, "^(imad|prmt)"}},
    ShaderIntention{"int.i32", {"^v_(mad_(co_)?[iu]64|mul_lo|(dual_)?add)", wideOnIntel, "^imad"}},
    ShaderIntention{"int.i64",
                    {"^v_(mad_(co_)?[iu]64|mul_lo|mul_hi|(dual_)?add)", wideOnIntel, "^(imad|imul|iadd|isetp|sel)"}},
    ShaderIntention{"int.dot8", {"^v_dot4", "^dp4a", "^idp4?"}},
    ShaderIntention{"matrix.fp16", {"^v_wmma", "^dpas", "^hmma"}},
    ShaderIntention{"matrix.bf16", {"^v_wmma", "^dpas", "^hmma"}},
    ShaderIntention{"matrix.fp16.half", {"^v_wmma", "^dpas", "^hmma"}},
    ShaderIntention{"matrix.fp8.e4m3", {"^v_wmma", "^dpas", "^[hq]mma"}},
    ShaderIntention{"matrix.int8", {"^v_wmma", "^dpas", "^imma"}},
    ShaderIntention{"blas.sgemm.nt"},
    ShaderIntention{"blas.dgemm.nt"},
    ShaderIntention{"matrix.hgemm"},
};

QProcessEnvironment environmentOf(const StandIn& standIn, const QDir& mesa)
{
    const auto pick = [&](const std::array<QString, 3>& texts) { return texts.at(qToUnderlying(standIn.maker)); };
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("VK_DRIVER_FILES",
                       mesa.filePath("usr/share/vulkan/icd.d/" + pick({"radeon", "intel", "nouveau"}) + "_icd.json"));
    environment.insert("VK_LOADER_LAYERS_DISABLE", "~implicit~");
    environment.insert(pick({"AMDGPU_GPU_ID", "INTEL_STUB_GPU_PLATFORM", "NOUVEAU_CHIPSET"}), standIn.chip);
    environment.insert("LD_PRELOAD", pick({"libamdgpu", "libintel", "libnouveau"}) + "_noop_drm_shim.so");
    return environment;
}

// One stand-in's column, in the process that has its driver.
class ShaderSurvey
{
public:
    explicit ShaderSurvey(const StandIn& standIn)
        : m_standIn(standIn)
        , m_session(physicalDevices().at(0), [](const protocol::Progress&) {})
    {
    }

    QString cellFor(const ShaderIntention& intention)
    {
        const char* pattern = intention.patterns.at(qToUnderlying(m_standIn.maker));
        double worst = 1;
        for (const QString& id : Catalog::of(Api::Vulkan).select({intention.family})) {
            const auto& benchmark = dynamic_cast<const Benchmark&>(*suiteOf(nullptr).find(id));
            if (benchmark.support(m_session.facts()).level == Support::Level::Missing)
                return "lacks it";
            if (!pattern)
                return largestCleanTile(benchmark);
            if (metric::family(id) == QLatin1String(intention.family))
                worst = std::min(worst, bestShare(benchmark, QRegularExpression(pattern)));
        }
        fallsShort |= worst < 0.9;
        return QString::number(std::floor(100 * worst)) + u'%';
    }

    bool fallsShort = false;

private:
    struct Compiled {
        QStringList loop;
        qint64 spilled = 0;
    };

    QList<Shape> shapesOf(const Benchmark& benchmark) const
    {
        QList<Shape> shapes = benchmark.shapes(m_session.facts());
        shapes.removeIf([&](const Shape& shape) {
            return !shape.suits(m_session.facts()) || shape.use == Shape::Use::Fallback
                   || !shape.belongsTo(benchmark.info().revision);
        });
        return shapes;
    }

    Compiled compile(const Benchmark& benchmark, const Shape& shape)
    {
        const Amount amount = benchmark.ladder(m_session.facts(), shape).rungs.first();
        const protocol::Inspected inspected =
            benchmark.inspect(m_session, {benchmark.info().id, {shape.name, amount.size, amount.iterations, 1}});
        if (inspected.record.kernels.isEmpty())
            throw Error(benchmark.info().id + " does not compile as " + shape.name.english);
        const KernelCode& kernel = inspected.record.kernels.last();
        // Each driver writes an instruction's line in its own way, and listingOf() wants its name after a blank.
        static const QRegularExpression beforeName(
            R"(^[ \t]*(/\*\w+\*/ *)?(\([^)]*\) |@!?\w+ )?([^=\n/]*= )?(?=\w[\w.]*[ (;\n]))",
            QRegularExpression::MultilineOption);
        const QString text =
            QString::fromUtf8(inspected.contents.last().unpacked().value()).toLower().replace(beforeName, " ");
        return {test::listingOf(text, {}, 1).longestStretch,
                kernel.spillBytes.value_or(0) + kernel.spillInstructions.value_or(0)};
    }

    double bestShare(const Benchmark& benchmark, const QRegularExpression& intended)
    {
        double best = 0;
        for (const Shape& shape : shapesOf(benchmark)) {
            const Compiled compiled = compile(benchmark, shape);
            const QString what =
                QStringLiteral("%1 on %2, %3").arg(benchmark.info().id, m_standIn.chip, shape.name.english);
            best = std::max(best, test::shareOf(intended, compiled.loop, what));
            // A compiler that has found a shorter way would make the test count work that was never done.
            const double inOne = shape[define::k] > 0 ? 1.0 * shape[define::m] * shape[define::n] * shape[define::k]
                                                            / shape[define::subgroup]
                                 : benchmark.info().id == u"int.dot8" ? 4
                                                                      : 2;
            if (compiled.spilled == 0
                && 2 * inOne * static_cast<double>(compiled.loop.filter(intended).size())
                       < benchmark.work(shape, {1, 1})
                && !shape.name.mentions(Phrase::PlainArithmetic)) {
                std::fprintf(stderr, "%s: the loop does less than is counted\n", qPrintable(what));
                return 0;
            }
        }
        return best;
    }

    QString largestCleanTile(const Benchmark& benchmark)
    {
        std::pair<int, int> best;
        for (const Shape& shape : shapesOf(benchmark)) {
            const auto [rows, columns] = std::pair(shape[define::tileM], shape[define::tileN]);
            const qint64 spilled = compile(benchmark, shape).spilled;
            if (spilled > 0)
                std::fprintf(stderr, "%s on %s, %s: spills %lld\n", qPrintable(benchmark.info().id), m_standIn.chip,
                             qPrintable(shape.name.english), spilled);
            else if (rows * columns > best.first * best.second)
                best = {rows, columns};
        }
        fallsShort |= best.first < 128;
        return best.first == 0 ? QStringLiteral("spills") : QStringLiteral("%1 × %2").arg(best.first).arg(best.second);
    }

    StandIn m_standIn;
    Session m_session;
};

QList<ShaderIntention> intentionsIn(const QString& list)
{
    QList<ShaderIntention> chosen(shaderIntentions.begin(), shaderIntentions.end());
    chosen.removeIf(
        [&](const ShaderIntention& each) { return !list.isEmpty() && !metric::listedIn(list).contains(each.family); });
    return chosen;
}

int printColumn(const StandIn& standIn, const QString& list)
{
    ShaderSurvey survey(standIn);
    for (const ShaderIntention& intention : intentionsIn(list))
        std::puts(qPrintable(survey.cellFor(intention)));
    return survey.fallsShort ? 1 : 0;
}

int printTable(const QDir& mesa, const QString& list)
{
    QStringList lines{"| Test |", "|---|"};
    for (const ShaderIntention& intention : intentionsIn(list))
        lines << QStringLiteral("| `%1` |").arg(intention.family);
    const QDir libraries = mesa.filePath("usr/lib/x86_64-linux-gnu");
    bool isSound = true;
    for (std::size_t i = 0; i < standIns.size(); ++i) {
        // That Mesa needs its own C library, and so its own dynamic linker.
        QProcess child;
        child.setProcessEnvironment(environmentOf(standIns.at(i), mesa));
        child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        isSound &= test::succeeds(child, libraries.filePath("ld-linux-x86-64.so.2"),
                                  {"--library-path", libraries.path(), QCoreApplication::applicationFilePath(),
                                   mesa.path(), list, QString::number(i)});
        const QStringList cells =
            QStringList{standIns.at(i).title, "---"} + QString(child.readAllStandardOutput()).split(u'\n');
        for (qsizetype line = 0; line < lines.size(); ++line)
            lines[line] += u' ' + cells.value(line) + " |";
    }
    std::puts(qPrintable(lines.join(u'\n')));
    return isSound ? 0 : 1;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    return arguments.size() > 3 ? printColumn(standIns.at(arguments[3].toUInt()), arguments[2])
                                : printTable(QDir(arguments.value(1)).absolutePath(), arguments.value(2));
}
