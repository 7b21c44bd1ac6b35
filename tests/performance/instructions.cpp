// Compiles the peak tests and the GEMMs for cards that are not here, and prints a table: how much of the best shape's
// inner loop is the intended instruction, and whether large tiles spill. "./dev instructions" fetches the compilers.
// Exits with 1 if a test falls short.
//
//   benchmark_instructions ROCM_BITCODE_FOLDER INTEL_PACKAGES_FOLDER [ID,...]
#include "core/runner/opencl/suite/suite.h"
#include "tests/performance/offlinecompilers.h"

#include <cstdio>

using namespace clgauge;
using namespace clgauge::opencl;

namespace {

struct Chip {
    QString name;
    GpuVendor vendor;
    bool issuesTwo = false;
};

// Patterns of instructions. No card has one instruction for a multiply-add of 32 or 64 bits.
struct Intention {
    const char* family;
    const char* onAmd;
    const char* onIntel; // Null where the chip lacks it.
};

constexpr auto wideIntegersOnIntel = "^(mad|mul|mac[hl]|add[3c]?)";
constexpr std::array intentions{
    Intention{"fp16", "^v_(pk_)?(fma|mad|mac)c?_(legacy_)?f16", "^mad"},
    Intention{"fp16.mixed", "^v_(dual_)?(fma|mad|mac)c?_(mix_)?f32", "^mad"},
    Intention{"fp32", "^v_(fma|mad|mac)c?_f32", "^mad"},
    Intention{"fp64", "^v_fmac?_f64", nullptr},
    Intention{"int.i8", "^v_(pk_)?mad_(legacy_)?[iu]16", "^mad"},
    Intention{"int.i16", "^v_(pk_)?mad_(legacy_)?[iu]16", "^mad"},
    Intention{"int.i24", "^v_mad_[iu]32_[iu]24", wideIntegersOnIntel},
    Intention{"int.i32", "^v_(mad_(co_)?[iu]64|mul_lo|(dual_)?add)", wideIntegersOnIntel},
    Intention{"int.i64", "^v_(mad_(co_)?[iu]64|mul_lo|mul_hi|(dual_)?add)", nullptr},
    Intention{"int.dot8", "^v_dot4", "^dp4a"},
    Intention{"blas.sgemm.nt", "", ""},
    Intention{"blas.dgemm.nt", "", nullptr},
};

class OfflineSurvey
{
public:
    explicit OfflineSurvey(const QStringList& arguments)
        : m_rocmLibraries(arguments.value(1))
        , m_intelPackages(QDir(arguments.value(2)).absolutePath())
    {
    }

    // The table's cell, for the family's worst width.
    QString cellFor(const Intention& intention, const Chip& chip)
    {
        const QString family = intention.family;
        const char* pattern = chip.vendor == GpuVendor::Amd ? intention.onAmd : intention.onIntel;
        if (!pattern || (family == "int.dot8" && chip.name == "gfx900"))
            return "lacks it";
        if (family.startsWith("blas"))
            return largestCleanTile(family, chip);
        const QRegularExpression intended(chip.issuesTwo && family == "fp32" ? "^v_dual_fmac_f32" : pattern);
        double worst = 1;
        for (const QString& id : Catalog::builtIn().select({family})) {
            if (metric::family(id) == family)
                worst = std::min(worst, bestShare(id, chip, intended));
        }
        fallsShort |= worst < 0.9;
        return QString::number(std::floor(100 * worst)) + u'%';
    }

    bool fallsShort = false;

private:
    static const Benchmark& benchmarkOf(const QString& id)
    {
        return dynamic_cast<const Benchmark&>(*suiteOf(nullptr).find(id));
    }

    // The newest first.
    static QList<Shape> shapesOn(const Chip& chip, const QString& id)
    {
        DeviceFacts facts{{.maxGroupSize = 256, .localBytes = 64 * kibibyte}};
        facts.vendor = chip.vendor;
        if (chip.vendor == GpuVendor::Amd)
            facts.extensions << "cl_amd_device_attribute_query";
        QList<Shape> shapes = benchmarkOf(id).shapes(facts);
        shapes.removeIf([&](const Shape& shape) { return !shape.suits(facts) || shape.use == Shape::Use::Fallback; });
        std::ranges::stable_sort(shapes, std::greater(), &Shape::since);
        return shapes;
    }

    std::optional<test::Listing> compile(const QString& id, const Shape& shape, const Chip& chip)
    {
        // A build is announced before it begins, which is as far as the local driver needs to go.
        Attempt attempt;
        Session session(cl::Device::getDefault(), [&](const protocol::Progress& progress) {
            attempt = progress.attempt.value_or(Attempt{});
            throw Error("Far enough");
        });
        harness::failureIn(&session, [&] { benchmarkOf(id).prepare(session, shape, {}); });
        static const QRegularExpression lastKernel(R"((?s).*KERNEL_OF_GROUP void (\w+))");
        attempt.kernel = lastKernel.match(attempt.source).captured(1);
        return chip.vendor == GpuVendor::Amd ? test::compileForAmd(attempt, chip.name, m_rocmLibraries)
                                             : test::compileForIntel(attempt, chip.name, m_intelPackages);
    }

    double bestShare(const QString& id, const Chip& chip, const QRegularExpression& intended)
    {
        double best = 0;
        for (const Shape& shape : shapesOn(chip, id)) {
            const QStringList loop = compile(id, shape, chip).value_or(test::Listing{}).longestStretch;
            best = std::max(best, test::shareOf(intended, loop,
                                                QStringLiteral("%1 on %2, %3").arg(id, chip.name, shape.name.english)));
            if (best >= 0.9)
                break;
        }
        return best;
    }

    QString largestCleanTile(const QString& id, const Chip& chip)
    {
        for (const Shape& shape : shapesOn(chip, id)) {
            const auto listing = shape[define::tileM] >= 128 ? compile(id, shape, chip) : std::nullopt;
            if (listing && listing->spilled == 0)
                return QStringLiteral("%1 × %2").arg(shape[define::tileM]).arg(shape[define::tileN]);
        }
        fallsShort = true;
        return "spills";
    }

    QDir m_rocmLibraries;
    QDir m_intelPackages;
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList wanted = metric::listedIn(QCoreApplication::arguments().value(3));
    const QList<Chip> chips{{"gfx900", GpuVendor::Amd},
                            {"gfx1030", GpuVendor::Amd},
                            {"gfx1100", GpuVendor::Amd, true},
                            {"gfx1201", GpuVendor::Amd, true},
                            {"dg2", GpuVendor::Intel}};
    OfflineSurvey survey(QCoreApplication::arguments());
    std::printf("| Test | gfx900 | gfx1030 | gfx1100 | gfx1201 | dg2 |\n|---|---|---|---|---|---|\n");
    for (const Intention& intention : intentions) {
        if (!wanted.isEmpty() && !wanted.contains(intention.family))
            continue;
        QStringList cells{QStringLiteral("`%1`").arg(intention.family)};
        for (const Chip& chip : chips)
            cells << survey.cellFor(intention, chip);
        std::printf("| %s |\n", qPrintable(cells.join(u" | ")));
        std::fflush(stdout);
    }
    return survey.fallsShort ? 1 : 0;
}
