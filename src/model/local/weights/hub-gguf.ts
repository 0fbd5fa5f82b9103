// Finds the GGUF that `local:hf:OWNER/REPO` stands for.
import { z } from 'zod';
import { InputError, ModelError } from '../../../base/errors.ts';
import { askHub, hubAddress, NETWORK_FIX } from './hub.ts';
import type { Recipe } from './recipe.ts';

const listingSchema = z.object({
  sha: z.string().regex(/^\w+$/),
  cardData: z.object({ license: z.string().optional().catch(undefined) }).optional(),
  siblings: z.array(
    z.object({
      rfilename: z.string(),
      lfs: z.object({ sha256: z.string(), size: z.number() }).optional(),
    }),
  ),
});

// Not a model by itself: one part of several, or the part of a model that reads pictures.
const PARTIAL = /-of-\d+\.gguf$|^mmproj/i;
const USUAL_SIZES = ['Q4_K_M', 'Q8_0'];

/** `size` is part of a file's name, such as Q8_0. `target` is where the file is to be kept. */
export async function recipeOnHub(
  repository: string,
  size: string | undefined,
  target: string,
): Promise<Recipe> {
  const response = await askHub(`api/models/${repository}?blobs=true`);
  const { data: listing } = listingSchema.safeParse(await response.json().catch(() => undefined));
  if (!listing) {
    throw new ModelError(
      `${hubAddress().host} sent no list of files for ${repository}.`,
      NETWORK_FIX,
    );
  }
  const files = listing.siblings.flatMap(({ rfilename: name, lfs }) =>
    lfs && /^[\w.-]+\.gguf$/i.test(name) && !PARTIAL.test(name)
      ? { name, bytes: lfs.size, sha256: lfs.sha256 }
      : [],
  );
  const ofSize = (wanted: string): typeof files =>
    files.filter(({ name }) => name.toLowerCase().endsWith(`${wanted.toLowerCase()}.gguf`));
  const usual = files.length === 1 ? files : USUAL_SIZES.flatMap(ofSize);
  const [file] = size ? ofSize(size).sort((a, b) => a.name.length - b.name.length) : usual;
  if (!file) {
    const names = files.map(({ name }) => name).join(', ');
    throw new InputError(
      `${repository} has no ${names ? `${size ?? USUAL_SIZES.join(' or ')} file` : 'GGUF in one file'}.`,
      names
        ? `Add the end of a file's name, as in local:hf:${repository}:F16. It has: ${names}`
        : 'Name a repository of GGUF files. Their names often end in -GGUF.',
    );
  }
  return {
    name: file.name,
    licence: listing.cardData?.license ?? 'not stated',
    repository,
    revision: listing.sha,
    downloads: [file],
    gguf: { ...file, name: target },
  };
}
