# shellcheck shell=bash
# What the builds for other systems share. Source common.sh first.

# Compilers and libraries take minutes to make, so they outlive a clone.
ports_cache=${FLIPSHEET_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/flipsheet}

# one_at_a_time COMMAND...: for what fills the cache, since commands may run side by side.
one_at_a_time() {
    mkdir -p "$ports_cache"
    {
        flock 8
        "$@"
    } 8>"$ports_cache/lock"
}

# need_conda NAME PACKAGE...: sets $conda_prefix to a folder with those packages of conda-forge.
need_conda() {
    conda_prefix=$ports_cache/$1
    [[ -f $conda_prefix/installed ]] || one_at_a_time install_conda "$@"
}

install_conda() {
    [[ -f $conda_prefix/installed ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba, to fetch $1. Debian 12 has neither." >&2
        exit 1
    fi
    echo "Installing $1 in $conda_prefix" >&2
    rm -rf "$conda_prefix"
    micromamba create -y -q -p "$conda_prefix" --override-channels -c conda-forge "${@:2}" >&2
    touch "$conda_prefix/installed"
}

# need_zig: sets $zig to the cross compiler, which is Clang with the headers of Windows and macOS.
need_zig() {
    local version=0.15.2
    zig=$(command -v zig || true)
    [[ -n $zig && $("$zig" version) == "$version" ]] && return
    need_conda "zig-$version" "zig_impl_linux-64=$version"
    zig=$(compgen -G "$conda_prefix/bin/*-zig")
}

# Runs apt-get with the state in $apt_state, which leaves the machine's alone.
private_apt() {
    apt-get -qq -o Dir::Etc::sourcelist="$apt_state/sources.list" -o Dir::Etc::sourceparts=/dev/null \
        -o Dir::State::lists="$apt_state/lists" -o Dir::Cache="$apt_state/cache" -o APT::Sandbox::User=root "$@"
}

# prepare_private_apt deb|deb-src RELEASE
prepare_private_apt() {
    mkdir -p "$apt_state/lists/partial" "$apt_state/cache/archives/partial"
    # The mirror is the one that this machine's packages come from.
    # shellcheck disable=SC2016  # these are apt's fields
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' |
        awk -v type="$1" -v release="$2" '$2 == "bookworm" && $3 == "main" && !found++ {
                 print type, "[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]", $1, release, $3 }' \
            >"$apt_state/sources.list"
    if [[ ! -s $apt_state/sources.list ]]; then
        echo "This needs a mirror of Debian 12, and apt knows none here." >&2
        exit 1
    fi
    private_apt update
}

# need_port_sources [NAME]: sets $port_sources to a folder with the source of that library, or of each one
# that debian-sources.txt lists.
need_port_sources() {
    port_sources=$ports_cache/sources
    need_packages ports
    one_at_a_time fetch_port_sources "$@"
}

fetch_port_sources() {
    local name package apt_state=$ports_cache/apt prepared=
    while read -r name package; do
        [[ $name == \#* || $name != "${1:-$name}" || -d $port_sources/$name ]] && continue
        [[ -n $prepared ]] || prepare_private_apt deb-src bookworm
        prepared=yes
        echo "Fetching the source of $package" >&2
        local download=$port_sources/download
        rm -rf "$download"
        mkdir -p "$download"
        (cd "$download" && private_apt source --only-source --download-only "$package" >/dev/null)
        # apt has checked the signature of the archive that lists it.
        dpkg-source -q -x --no-check --no-copy "$download"/*.dsc "$download/unpacked" >/dev/null
        mv "$download/unpacked" "$port_sources/$name"
        rm -rf "$download"
    done <"${root:?}/third_party/ports/debian-sources.txt"
}

# need_libraries SYSTEM TOOLCHAIN TOOLS FLAGS [COMPILER]: sets $libraries. They are built once for each recipe and
# compiler, from a copy of the recipe, so that every clone can share them.
need_libraries() {
    need_port_sources
    local recipe=("$root"/third_party/ports/* "$root/cmake/$2")
    libraries=$ports_cache/$1/libraries-$(cat "${recipe[@]}" - <<<"${*:3}" | sha256sum | cut -c1-12)
    [[ -f $libraries/built ]] && return
    echo "Building the libraries in $libraries" >&2
    mkdir -p "$libraries/recipe"
    cp "${recipe[@]}" "$libraries/recipe"
    cmake -S "$libraries/recipe" -B "$libraries" -G Ninja --log-level=WARNING -DSOURCES="$port_sources" \
        --toolchain "$libraries/recipe/$2" -DFLIPSHEET_TOOLS="$3" \
        -DCMAKE_BUILD_TYPE=Port -DCMAKE_{C,CXX}_FLAGS_PORT="$4 -DNDEBUG" >/dev/null
    cmake --build "$libraries" -j "$(nproc)"
    touch "$libraries/built"
}

# need_emscripten: sets $emscripten to the folder with the compiler for the browser.
need_emscripten() {
    need_conda emscripten-4.0.9 emscripten=4.0.9
    # shellcheck disable=SC2034  # for the scripts that source this
    emscripten=$conda_prefix
}

# need_port_headers: sets the array $port_headers to flags that find our libraries' headers, and none of Linux's.
need_port_headers() {
    need_port_sources sdl
    local links=$ports_cache/headers name folder header
    mkdir -p "$links"
    for name in CLI fmt gmock gtest libfccp minizip nlohmann ogg unicode vorbis webp imgui/{im,backends/im}\* stb/stb_\* \
        kainjow/mustache.hpp pugi\* png\*.h j{config,error,morecfg,peglib}.h tiff\*.h gif_lib.h libdeflate.h \
        yaml.h z{conf,lib}.h SDL2/SDL_image.h freetype2/\* harfbuzz/hb\*.h utf8proc.h; do
        for folder in /usr/include "/usr/include/$(g++ -dumpmachine)"; do
            while read -r header; do
                ln -sf "$header" "$links/"
            done < <(compgen -G "$folder/$name")
        done
    done
    # SDL's differ by system.
    # shellcheck disable=SC2034  # for the scripts that source this
    port_headers=("-isystem$links" "-isystem$port_sources/sdl/include")
}
