#pragma once

#include "core/runner/problems/stability/stresstest.h"
#include "core/runner/problems/twins/memory.h"
#include "core/runner/problems/twins/vectors.h"
#include "core/runner/problems/twins/workloads/atomics.h"
#include "core/runner/problems/twins/workloads/attention.h"
#include "core/runner/problems/twins/workloads/bignum.h"
#include "core/runner/problems/twins/workloads/blur.h"
#include "core/runner/problems/twins/workloads/fft.h"
#include "core/runner/problems/twins/workloads/hash.h"
#include "core/runner/problems/twins/workloads/histogram.h"
#include "core/runner/problems/twins/workloads/mandelbrot.h"
#include "core/runner/problems/twins/workloads/mathfunctions.h"
#include "core/runner/problems/twins/workloads/nbody.h"
#include "core/runner/problems/twins/workloads/particles.h"
#include "core/runner/problems/twins/workloads/prefill.h"
#include "core/runner/problems/twins/workloads/quantized.h"
#include "core/runner/problems/twins/workloads/random.h"
#include "core/runner/problems/twins/workloads/scan.h"
#include "core/runner/problems/twins/workloads/sort.h"

namespace clgauge::problems {

// Adds the tests that are the same under both APIs. See recipe.h for a Binding.
template<typename Binding>
void addTwinsOf(harness::Suite<typename Binding::Session>& suite)
{
    suite.template add<MemoryRead<Binding>>("bandwidth.read");
    suite.template add<MemoryWrite<Binding>>("bandwidth.write");
    suite.template add<VectorCopy<Binding, float>>("bandwidth.copy");
    suite.template add<LocalRead<Binding>>("bandwidth.local");
    suite.template add<VectorCopy<Binding, float>>("blas.scopy");
    suite.template add<VectorCopy<Binding, double>>("blas.dcopy");
    suite.template add<Axpy<Binding, float>>("blas.saxpy");
    suite.template add<Axpy<Binding, double>>("blas.daxpy");
    suite.template add<Dot<Binding, float>>("blas.sdot");
    suite.template add<Dot<Binding, double>>("blas.ddot");
    suite.template add<RadixSort<Binding>>("workload.sort");
    suite.template add<Fft<Binding>>("workload.fft");
    suite.template add<NBody<Binding>>("workload.nbody");
    suite.template add<ContendedAtomics<Binding>>("workload.atomics");
    suite.template add<Quantized<Binding>>("workload.quantized");
    suite.template add<Blur<Binding>>("workload.blur");
    suite.template add<Pbkdf2<Binding>>("workload.hash");
    suite.template add<Histogram<Binding>>("workload.histogram");
    suite.template add<Mandelbrot<Binding>>("workload.mandelbrot");
    suite.template add<MathFunctions<Binding>>("workload.math");
    suite.template add<ParticleForces<Binding>>("workload.particles");
    suite.template add<RandomPoints<Binding>>("workload.random");
    suite.template add<Scan<Binding>>("workload.scan");
    suite.template add<PromptProcessing<Binding>>("workload.prefill");
    suite.template add<TiledAttention<Binding>>("workload.attention");
    suite.template add<BigNumbers<Binding>>("workload.bignum");
    addStressTestsOf<Binding>(suite);
}

} // namespace clgauge::problems
