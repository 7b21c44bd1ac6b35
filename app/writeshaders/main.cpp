// Part of the build: writes the generated programs that are named as arguments, each as NAME.comp in this folder. So
// the runner needs no GLSL compiler.
#include "core/runner/conformance/programs/programtext.h"
#include "core/runner/conformance/programs/vectorprograms.h"

#include <fstream>
#include <span>

int main(int argc, char** argv)
{
    using namespace clgauge::conformance;
    for (const char* name : std::span(argv + 1, argc - 1)) {
        const auto found = std::ranges::find(vectorPrograms(), QString(name), &VectorProgram::name);
        if (found == vectorPrograms().end()
            || !(std::ofstream(std::string(name) + ".comp") << inGlsl(found->program).toStdString() << std::flush))
            return 1;
    }
}
